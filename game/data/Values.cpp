#include "data/Values.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "data/Json.hpp"

namespace anabasis {
namespace {

std::vector<const Value*> childrenToWrite(const Value& value) {
  constexpr std::array<std::string_view, 17> leadingKeys{
      "format", "kind",  "prop",   "id",         "name",  "x",   "y",     "from",  "to",
      "region", "music", "tokens", "showTokens", "gifts", "map", "rooms", "spawns"};
  const bool isObject = value.is(Value::Type::Object);
  std::vector<const Value*> children;
  for (const Value& child : isObject ? value.members() : value.items()) {
    children.push_back(&child);
  }
  if (isObject) {
    std::ranges::stable_sort(children, {}, [&](const Value* child) {
      return std::ranges::find(leadingKeys, child->key()) - leadingKeys.begin();
    });
  }
  return children;
}

bool hasChildValues(const Value& value) {
  return value.is(Value::Type::Object) || value.is(Value::Type::List);
}

template <class Write>
std::string bracketedChildren(const Value& value, std::string_view first, std::string_view between,
                              std::string_view last, const Write& write) {
  const bool isObject = value.is(Value::Type::Object);
  std::string text = isObject ? "{" : "[";
  std::string_view before = first;
  for (const Value* child : childrenToWrite(value)) {
    text.append(std::exchange(before, between))
        .append(isObject ? quoteJson(child->key()) + ": " : "")
        .append(write(*child));
  }
  return text.append(last).append(isObject ? "}" : "]");
}

std::string indentedJson(const Value& value, std::size_t depth) {
  constexpr std::size_t longestLine = 400;
  std::string line = jsonOnOneLine(value);
  const bool isList = value.is(Value::Type::List);
  if (!hasChildValues(value) ||
      (isList && (value.items().empty() || value.items().front().is(Value::Type::Number))) ||
      (depth > (isList ? 1U : 0U) && line.size() <= longestLine)) {
    return line;
  }
  const std::string margin = '\n' + std::string(2 * depth, ' ');
  return bracketedChildren(value, margin + "  ", ',' + margin + "  ", margin,
                           [depth](const Value& child) { return indentedJson(child, depth + 1); });
}

}  // namespace

Value textValue(std::string text) {
  return {Value::Type::Text, {}, 0.0, std::move(text)};
}

Value numberValue(double number) {
  return {Value::Type::Number, {}, number};
}

Value booleanValue(bool truth) {
  return {Value::Type::Boolean, {}, truth ? 1.0 : 0.0};
}

Value pairValue(double first, double second) {
  return listValue({numberValue(first), numberValue(second)});
}

Value listValue(std::vector<Value> items) {
  Value list{Value::Type::List, {}};
  for (Value& item : items) {
    list.append(std::move(item));
  }
  return list;
}

Value objectValue(std::initializer_list<std::pair<const char*, Value>> members) {
  Value object{Value::Type::Object, {}};
  for (const auto& [key, member] : members) {
    object.set(key, member);
  }
  return object;
}

double exactNumber(const Value& number) {
  return number.real(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

Value placedAt(const Value& value, const Place& place) {
  using Type = Value::Type;
  if (value.is(Type::Object)) {
    Value object{Type::Object, place};
    for (const Value& member : value.members()) {
      object.set(member.key(), placedAt(member, place));
    }
    return object;
  }
  if (value.is(Type::List)) {
    Value list{Type::List, place};
    for (const Value& item : value.items()) {
      list.append(placedAt(item, place));
    }
    return list;
  }
  if (value.is(Type::Text)) {
    return {Type::Text, place, 0.0, value.text()};
  }
  if (value.is(Type::Boolean)) {
    return {Type::Boolean, place, value.boolean() ? 1.0 : 0.0};
  }
  return value.is(Type::Null) ? Value{Type::Null, place}
                              : Value{Type::Number, place, exactNumber(value)};
}

std::string jsonOnOneLine(const Value& value) {
  if (hasChildValues(value)) {
    return bracketedChildren(value, "", ", ", "", jsonOnOneLine);
  }
  if (value.is(Value::Type::Text)) {
    return quoteJson(value.text());
  }
  if (value.is(Value::Type::Boolean)) {
    return value.boolean() ? "true" : "false";
  }
  return value.is(Value::Type::Null) ? "null" : fmt::format("{}", exactNumber(value));
}

std::string jsonFileText(const Value& value) {
  return indentedJson(value, 0) + '\n';
}

}  // namespace anabasis
