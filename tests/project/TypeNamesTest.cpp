#include <filesystem>
#include <fstream>
#include <map>
#include <regex>

#include <gmock/gmock.h>

namespace anabasis {
namespace {

/// The types that a header defines at its left margin, each with its namespace.
std::vector<std::string> typesDefinedIn(const std::filesystem::path& header) {
  static const std::regex opening{R"(namespace ([\w:]+) \{)"};
  static const std::regex definition{R"((?:struct|class|enum class) (\w+) .*[{:].*)"};
  std::vector<std::string> types;
  std::string scope;
  std::ifstream source{header};
  std::smatch match;
  for (std::string line; std::getline(source, line);) {
    if (std::regex_match(line, match, opening)) {
      scope = match.str(1) + "::";
    } else if (std::regex_match(line, match, definition)) {
      types.push_back(scope + match.str(1));
    }
  }
  return types;
}

}  // namespace

// No compiler complains of two types with one name in different sources. The linker just keeps one
// copy of their inline functions, and calls it for both.
TEST(TypeNames, NoTwoHeadersDefineTheSameOne) {
  std::map<std::string, std::filesystem::path> homes;
  for (const char* folder : {"game", "tests", "tools/sim"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{
             std::filesystem::path{ANABASIS_SOURCE_DIR} / folder}) {
      if (entry.path().extension() != ".hpp") {
        continue;
      }
      for (const std::string& type : typesDefinedIn(entry.path())) {
        EXPECT_EQ(homes.emplace(type, entry.path()).first->second, entry.path()) << type;
      }
    }
  }

  EXPECT_TRUE(homes.contains("anabasis::Simulation"));
}

}  // namespace anabasis
