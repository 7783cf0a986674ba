#include "data/Json.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/Encoding.hpp"
#include "data/JsonWriter.hpp"
#include "data/ReadFile.hpp"
#include "data/StrictText.hpp"
#include "data/Utf8.hpp"

namespace anabasis {

/// Turns the parser's events into Values that know their place.
class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit ValueBuilder(const StrictText& source) : source_(source) {}

  Value takeRoot() { return std::move(root_); }

  bool null() override { return add(next(Value::Type::Null)); }
  bool boolean(bool truth) override { return add(next(Value::Type::Boolean, truth ? 1.0 : 0.0)); }
  bool number_integer(number_integer_t whole) override {
    return add(next(Value::Type::Number, static_cast<double>(whole)));
  }
  bool number_unsigned(number_unsigned_t whole) override {
    const auto rounded = static_cast<double>(whole);
    return add(next(Value::Type::Number, rounded, rounded < 0x1p53 ? "" : std::to_string(whole)));
  }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return add(next(Value::Type::Number, number));
  }
  bool string(string_t& text) override {
    return add(next(Value::Type::Text, 0.0, std::move(text)));
  }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(string_t& text) override {
    ++token_;
    key_ = std::move(text);
    return true;
  }
  bool start_array(std::size_t /*size*/) override { return open(Value::Type::List); }
  bool start_object(std::size_t /*size*/) override { return open(Value::Type::Object); }
  bool end_array() override { return close(); }
  bool end_object() override {
    std::vector<Value>& members = open_.back().children_;
    std::ranges::stable_sort(members, {}, &Value::key_);
    const auto repeat = std::ranges::adjacent_find(members, {}, &Value::key_);
    if (repeat != members.end()) {
      repeat[1].fail(fmt::format("the key \"{}\" is repeated; it first stands on line {}",
                                 repeat->key_, repeat->place_.line));
    }
    return close();
  }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library's message opens with its own code and position, which the Place replaces.
    std::string cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find(' ') + 1);
    throw DataError{source_.placeOfOffset(std::max<std::size_t>(offset, 1) - 1),
                    fmt::format("not valid JSON: {}", truncateUtf8(cause, 200))};
  }

 private:
  Value next(Value::Type type, double number = 0.0, std::string text = {}) {
    Value value{type, source_.placeOfToken(token_++), number, std::move(text)};
    value.key_ = std::exchange(key_, {});
    return value;
  }

  bool add(Value value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else {
      open_.back().append(std::move(value));
    }
    return true;
  }

  bool open(Value::Type type) {
    open_.push_back(next(type));
    if (open_.size() > maxNesting) {
      open_.back().fail(fmt::format("nested more than {} deep", maxNesting));
    }
    return true;
  }

  bool close() {
    Value finished = std::move(open_.back());
    open_.pop_back();
    return add(std::move(finished));
  }

  const StrictText& source_;
  std::size_t token_ = 0;
  std::string key_;
  std::vector<Value> open_;
  Value root_;
};

Value parseJson(std::string bytes, const std::string& fileName, Dialect dialect) {
  const Place file = Place::wholeFile(fileName);
  const StrictText source{toUtf8(std::move(bytes), file), file, dialect};
  if (source.text().empty()) {
    // Each version of the library words this in its own way.
    throw DataError{source.placeOfOffset(0),
                    "not valid JSON: unexpected end of input, as the file is empty"};
  }
  ValueBuilder builder{source};
  nlohmann::json::sax_parse(source.text(), &builder);
  return builder.takeRoot();
}

Value readJsonFile(const std::filesystem::path& path, Dialect dialect) {
  return parseJson(readFile(path), path.string(), dialect);
}

std::string quoteJson(std::string_view text) {
  return dumpJson(nlohmann::json(text));
}

}  // namespace anabasis
