#include "support/SavedByPeople.hpp"

#include <filesystem>
#include <map>
#include <regex>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/Faulty.hpp"
#include "support/Pattern.hpp"

namespace anabasis {
namespace {

std::string withEach(const std::string& text, const std::string& pattern, const std::string& to) {
  return std::regex_replace(text, std::regex{pattern}, to);
}

std::string inUtf16(const std::string& text) {
  std::string bytes = "\xFF\xFE";
  for (const char16_t unit :
       std::filesystem::path{std::u8string{text.begin(), text.end()}}.u16string()) {
    bytes += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
  }
  return bytes;
}

}  // namespace

void expectToLoadAsPeopleSaveIt(const std::string& clean, const std::string& key,
                                const std::function<std::string(const std::string&)>& meaningOf) {
  const std::string spread = nlohmann::ordered_json::parse(clean).dump(2);
  const std::map<std::string, std::string> variants{
      {"a byte-order mark", "\xEF\xBB\xBF" + spread},
      {"UTF-16", inUtf16(spread)},
      {"CRLF", withEach(spread, "\n", "\r\n")},
      {"comments", withEach(spread, "\n", " // σχόλιο\n/* , */")},
      {"trailing commas", withEach(spread, R"(([^,\[{])\n)", "$1,\n")},
      {"sorted keys", nlohmann::json::parse(clean).dump()},
      {"5.0 for 5", withEach(spread, R"(( \d{1,9})(,?\n))", "$1.0$2")}};
  const std::string meaning = meaningOf(clean);
  for (const auto& [change, text] : variants) {
    EXPECT_NE(text, spread) << change;
    EXPECT_EQ(meaningOf(text), meaning) << change;
  }

  const auto faultWith = [&](const std::string& pattern, const std::string& to) {
    return faultOf([&] { meaningOf(withEach(spread, pattern, to)); });
  };
  const std::string quoted = '"' + key + '"';
  EXPECT_THAT(faultWith(quoted, '"' + key + key.back() + '"'),
              containsPattern(":[0-9]+:[0-9]+: .*" + quoted));
  EXPECT_THAT(faultWith(quoted, quoted + ": 0, " + quoted),
              containsPattern(":[0-9]+:[0-9]+: .*repeated"));
  if (clean.find(R"("format")") != std::string::npos) {
    EXPECT_THAT(faultWith(R"("format": 1)", R"("format": 2)"),
                containsPattern(":[0-9]+:[0-9]+: .*newer"));
  }
}

}  // namespace anabasis
