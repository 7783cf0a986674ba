#include "TreeCommand.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <limits>

#include <nlohmann/json.hpp>

#include "data/Json.hpp"
#include "data/JsonWriter.hpp"

namespace anabasis {
namespace {

using Json = nlohmann::ordered_json;

/// In the order of the file. A Value sorts its members by key.
std::vector<const Value*> membersAsWritten(const Value& object) {
  std::vector<const Value*> members;
  for (const Value& member : object.members()) {
    members.push_back(&member);
  }
  std::ranges::sort(members, {}, [](const Value* member) {
    return std::pair{member->place().line, member->place().column};
  });
  return members;
}

/// A whole number is written without a point.
Json numberToJson(const Value& value) {
  constexpr double largest = std::numeric_limits<double>::max();
  const double number = value.real(-largest, largest);
  const bool isWhole = number == std::trunc(number) && std::abs(number) < 1e16;
  return isWhole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json valueToJson(const Value& value) {
  if (value.is(Value::Type::Null)) {
    return nullptr;
  }
  if (value.is(Value::Type::Boolean)) {
    return value.boolean();
  }
  if (value.is(Value::Type::Number)) {
    return numberToJson(value);
  }
  if (value.is(Value::Type::Text)) {
    return value.text();
  }
  if (value.is(Value::Type::List)) {
    Json::array_t items(value.items().size());
    std::ranges::transform(value.items(), items.begin(), valueToJson);
    return items;
  }
  // Appended, because operator[] would search all the earlier keys for each one.
  Json::object_t members;
  members.reserve(value.members().size());
  for (const Value* member : membersAsWritten(value)) {
    members.emplace_back(member->key(), valueToJson(*member));
  }
  return members;
}

}  // namespace

void printTree(const std::filesystem::path& file) {
  std::cout << dumpJson(valueToJson(readJsonFile(file, Dialect::Behavior))) << '\n';
}

}  // namespace anabasis
