#include "world/workbench/JsonText.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "data/Encoding.hpp"
#include "data/Json.hpp"
#include "data/StrictText.hpp"

namespace anabasis {
namespace {

std::pair<int, int> orderOf(const Place& place) {
  return {place.line, place.column};
}

std::size_t offsetOf(const Place& place, const StrictText& strict) {
  std::size_t low = 0;
  for (std::size_t high = strict.text().size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (orderOf(strict.placeOfOffset(middle)) < orderOf(place)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// `json` is valid and has no comments.
std::size_t endOfValueAt(std::size_t at, const std::string& json) {
  int depth = 0;
  do {
    if (json[at] == '"') {
      for (++at; json[at] != '"';) {
        at += json[at] == '\\' ? 2U : 1U;
      }
    } else if (json[at] == '{' || json[at] == '[') {
      ++depth;
    } else if (json[at] == '}' || json[at] == ']') {
      --depth;
    } else if (depth == 0) {
      return std::min(json.find_first_of(" \t\r\n,]}", at), json.size());
    }
    ++at;
  } while (depth > 0);
  return at;
}

const Value* childOf(const Value& parent, const std::string& key) {
  if (!parent.is(Value::Type::List)) {
    return parent.is(Value::Type::Object) ? parent.find(key) : nullptr;
  }
  for (std::size_t index = 0; index < parent.items().size(); ++index) {
    if (std::to_string(index) == key) {
      return &parent.items()[index];
    }
  }
  parent.fail("this list no longer has an entry " + key);
}

/// The deepest value that `keys` lead to, and how many of them it took.
std::pair<const Value*, std::size_t> followKeys(const Value& root, const JsonText::Keys& keys) {
  const Value* value = &root;
  std::size_t used = 0;
  while (used < keys.size() && childOf(*value, keys[used]) != nullptr) {
    value = childOf(*value, keys[used++]);
  }
  return {value, used};
}

}  // namespace

JsonText::JsonText(std::string bytes, std::string fileName)
    : fileName_(std::move(fileName)),
      text_(toUtf8(std::move(bytes), Place::wholeFile(fileName_))),
      root_(parseJson(text_, fileName_)) {}

JsonText::Extent JsonText::extentOf(const Value& value) const {
  const StrictText strict{text_, Place::wholeFile(fileName_), Dialect::Json};
  const std::size_t start = offsetOf(value.place(), strict);
  return {start, endOfValueAt(start, strict.text())};
}

std::optional<std::string> JsonText::find(const Keys& keys) const {
  const auto [value, used] = followKeys(root_, keys);
  if (used < keys.size()) {
    return std::nullopt;
  }
  const Extent extent = extentOf(*value);
  return text_.substr(extent.start, extent.end - extent.start);
}

void JsonText::set(const Keys& keys, std::string_view json) {
  // A comment after the value would swallow the rest of the file's line.
  std::string written = JsonText{std::string{json}, keys.back()}.find({}).value_or("");
  const auto [value, used] = followKeys(root_, keys);
  const bool isNewMember = used < keys.size() && value->is(Value::Type::Object);
  for (std::size_t depth = keys.size(); depth > used + (isNewMember ? 1 : 0); --depth) {
    written = fmt::format("{{{}: {}}}", quoteJson(keys[depth - 1]), written);
  }
  std::string edited = text_;
  if (isNewMember) {
    edited = withMember(*value, fmt::format("{}: {}", quoteJson(keys[used]), written));
  } else {
    const Extent extent = extentOf(*value);
    edited.replace(extent.start, extent.end - extent.start, written);
  }
  root_ = parseJson(edited, fileName_);
  text_ = std::move(edited);
}

std::string JsonText::withMember(const Value& object, const std::string& member) const {
  std::string edited = text_;
  if (object.members().empty()) {
    return edited.insert(extentOf(object).start + 1, member);
  }
  const Value& last = *std::ranges::max_element(
      object.members(), {}, [](const Value& value) { return orderOf(value.place()); });
  const Extent extent = extentOf(last);
  if (last.place().line == object.place().line) {
    return edited.insert(extent.end, ", " + member);
  }
  const std::size_t lineStart = text_.find_last_of("\r\n", extent.start) + 1;
  const std::string line = fmt::format(
      "{}{}{}", text_.find("\r\n") != std::string::npos ? "\r\n" : "\n",
      text_.substr(lineStart, text_.find_first_not_of(" \t", lineStart) - lineStart), member);
  // A comment at the end of the last line stays with that line.
  const std::size_t next = text_.find_first_not_of(" \t,", extent.end);
  if (text_.compare(next, 2, "//") != 0) {
    return edited.insert(extent.end, "," + line);
  }
  edited.insert(text_.find_first_of("\r\n", next), line);
  return edited.insert(extent.end, text_.find(',', extent.end) < next ? "" : ",");
}

}  // namespace anabasis
