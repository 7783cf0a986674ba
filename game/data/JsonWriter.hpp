#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/Name.hpp"

namespace anabasis {

/// The text of a nlohmann/json value, indented or with -1 on one line. Bytes that are not UTF-8, as
/// a file's name may have, become U+FFFD. It is a template to keep that library out of headers.
template <class Json>
std::string dumpJson(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// The text of a nlohmann/json value on one line, with a space after each colon and comma.
template <class Json>
std::string dumpJsonOnOneLine(const Json& json) {
  std::string line;
  for (const char byte : dumpJson(json, 0)) {
    if (byte != '\n' || line.ends_with(',')) {
      line += byte == '\n' ? ' ' : byte;
    }
  }
  return line;
}

/// Builds one line of JSON Lines output, such as the trace: a flat object with no spaces, in the
/// order of the calls. nlohmann/json writes the texts and lists, but not the numbers, because it
/// cannot be told how many digits to print. Keys are written as given, so they must need no
/// escaping.
class JsonLine {
 public:
  JsonLine& text(std::string_view key, std::string_view value);
  /// An empty name is null.
  JsonLine& name(std::string_view key, const Name& value);
  JsonLine& names(std::string_view key, std::span<const Name> values);
  JsonLine& boolean(std::string_view key, bool value);
  /// No value is null.
  JsonLine& integer(std::string_view key, std::optional<std::int64_t> value);
  /// With exactly this many decimals: 1.500.
  JsonLine& fixed(std::string_view key, double value, int decimals);
  /// With up to 12 significant digits, which hides the rounding errors of a sum: 0.3, or 4.
  JsonLine& number(std::string_view key, double value);

  /// The object and a newline.
  std::string finish() const;

 private:
  JsonLine& add(std::string_view key, std::string_view json);

  std::string members_;
};

}  // namespace anabasis
