#include "content/tiled/TiledNode.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/Json.hpp"
#include "data/Utf8.hpp"
#include "data/Values.hpp"

namespace anabasis {

TiledNode::TiledNode(const Value& object, Place place)
    : object_(&object), place_(std::move(place)) {
  if (!object.is(Value::Type::Object)) {
    fail("this is not as Tiled writes it: an object was expected");
  }
}

const Value* TiledNode::find(std::string_view key) const {
  const Value* value = object_->find(key);
  if (value == nullptr && base_ != nullptr) {
    value = base_->find(key);
  }
  return value != nullptr && !value->is(Value::Type::Null) ? value : nullptr;
}

std::string TiledNode::text(std::string_view key) const {
  const Value* value = find(key);
  if (value != nullptr && !value->is(Value::Type::Text)) {
    fail(fmt::format(R"("{}" must be text)", key));
  }
  return value != nullptr ? value->text() : "";
}

double TiledNode::numberIn(const Value& value, std::string_view what, double largest) const {
  double number = std::numeric_limits<double>::infinity();
  if (value.is(Value::Type::Number)) {
    number = exactNumber(value);
  } else if (value.is(Value::Type::Text)) {
    const nlohmann::json parsed = nlohmann::json::parse(value.text(), nullptr, false);
    number = parsed.is_number() ? parsed.get<double>() : number;
  }
  if (std::abs(number) > largest) {
    fail(fmt::format(R"("{}" must be a number of at most {:.0f}, not {})", what, largest,
                     truncateUtf8(jsonOnOneLine(value), 40)));
  }
  return number;
}

double TiledNode::number(std::string_view key, double fallback) const {
  constexpr double largest = 1e8;
  const Value* value = find(key);
  return value != nullptr ? numberIn(*value, key, largest) : fallback;
}

int TiledNode::integer(std::string_view key, int fallback) const {
  const double found = number(key, fallback);
  if (found != std::floor(found)) {
    fail(fmt::format(R"("{}" must be a whole number, not {})", key, found));
  }
  return static_cast<int>(found);
}

bool TiledNode::flag(std::string_view key) const {
  const Value* value = find(key);
  return value != nullptr &&
         (value->is(Value::Type::Boolean) ? value->boolean() : number(key) != 0);
}

const std::vector<Value>& TiledNode::items(std::string_view key) const {
  static const std::vector<Value> none;
  const Value* value = find(key);
  if (value != nullptr && !value->is(Value::Type::List)) {
    fail(fmt::format(R"("{}" must be a list)", key));
  }
  return value != nullptr ? value->items() : none;
}

std::uint32_t TiledNode::gidIn(const Value& value) const {
  const double gid = numberIn(value, "gid", std::numeric_limits<std::uint32_t>::max());
  if (gid < 0 || gid != std::floor(gid)) {
    fail(fmt::format("{} is not the number of a tile", gid));
  }
  return static_cast<std::uint32_t>(gid);
}

void TiledNode::fail(const std::string& cause) const {
  throw DataError{place_, cause};
}

Place placeWithin(const Place& outer, std::string_view joint, std::string_view part,
                  std::string_view name) {
  return Place::wholeFile(fmt::format("{}{}{}{}", *outer.file, joint, part,
                                      name.empty() ? "" : ' ' + quoteJson(truncateUtf8(name, 60))));
}

}  // namespace anabasis
