#include "data/JsonWriter.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace anabasis {
namespace {

nlohmann::json jsonOfName(const Name& name) {
  return name.empty() ? nlohmann::json() : nlohmann::json(name.text());
}

}  // namespace

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  return add(key, dumpJson(nlohmann::json(value), -1));
}

JsonLine& JsonLine::name(std::string_view key, const Name& value) {
  return add(key, dumpJson(jsonOfName(value), -1));
}

JsonLine& JsonLine::names(std::string_view key, std::span<const Name> values) {
  nlohmann::json list = nlohmann::json::array();
  for (const Name& value : values) {
    list.push_back(jsonOfName(value));
  }
  return add(key, dumpJson(list, -1));
}

JsonLine& JsonLine::boolean(std::string_view key, bool value) {
  return add(key, value ? "true" : "false");
}

JsonLine& JsonLine::integer(std::string_view key, std::optional<std::int64_t> value) {
  return add(key, value ? std::to_string(*value) : "null");
}

JsonLine& JsonLine::fixed(std::string_view key, double value, int decimals) {
  return add(key, fmt::format("{:.{}f}", value, decimals));
}

JsonLine& JsonLine::number(std::string_view key, double value) {
  return add(key, fmt::format("{:.12g}", value));
}

std::string JsonLine::finish() const {
  return fmt::format("{{{}}}\n", members_);
}

JsonLine& JsonLine::add(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
  return *this;
}

}  // namespace anabasis
