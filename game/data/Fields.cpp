#include "data/Fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Editions.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

const std::vector<Value>& noValues() {
  static const std::vector<Value> none;
  return none;
}

}  // namespace

Fields::Fields(const Value& object) : object_(object) {
  object.members();
}

bool Fields::wasAsked(std::string_view key) const {
  return std::ranges::find(asked_, key) != asked_.end();
}

const Value* Fields::optional(std::string_view key) {
  asked_.emplace_back(key);
  const Value* value = object_.find(key);
  return value != nullptr && !value->is(Value::Type::Null) ? value : nullptr;
}

const Value& Fields::required(std::string_view key) {
  if (const Value* value = optional(key)) {
    return *value;
  }
  if (const Value* null = object_.find(key)) {
    null->fail(fmt::format(R"("{}" needs a value, and cannot be null)", key));
  }
  for (const Value& member : object_.members()) {
    if (!wasAsked(member.key()) && looksLike(member.key(), key)) {
      member.fail(unknownName("key", member.key(), {std::string{key}}));
    }
  }
  object_.fail(fmt::format("\"{}\" is missing", key));
}

bool Fields::boolean(std::string_view key, bool fallback) {
  const Value* value = optional(key);
  return value != nullptr ? value->boolean() : fallback;
}

float Fields::number(std::string_view key, float fallback, float min, float max) {
  const Value* value = optional(key);
  return value != nullptr ? value->number(min, max) : fallback;
}

int Fields::integer(std::string_view key, int fallback, int min, int max) {
  const Value* value = optional(key);
  return value != nullptr ? value->integer(min, max) : fallback;
}

Ticks Fields::duration(std::string_view key, Ticks fallback, float minSeconds) {
  const Value* value = optional(key);
  return value != nullptr ? value->duration(minSeconds) : fallback;
}

Vec2 Fields::vec2(std::string_view key, Vec2 fallback, float min, float max) {
  const Value* value = optional(key);
  return value != nullptr ? value->vec2(min, max) : fallback;
}

std::string Fields::text(std::string_view key, std::string_view fallback) {
  const Value* value = optional(key);
  return value != nullptr ? value->text() : std::string{fallback};
}

Name Fields::name(std::string_view key, const Name& fallback) {
  const Value* value = optional(key);
  return value != nullptr ? value->name() : fallback;
}

const std::vector<Value>& Fields::items(std::string_view key) {
  const Value* value = optional(key);
  return value != nullptr ? value->items() : noValues();
}

const std::vector<Value>& Fields::members(std::string_view key) {
  const Value* value = optional(key);
  return value != nullptr ? value->members() : noValues();
}

int Fields::format(int newest) {
  const Value& value = required("format");
  const int version = value.integer(1);
  if (version > newest) {
    value.fail(fmt::format("format {} is newer than this program, which reads up to format {}",
                           version, newest));
  }
  if (object_.find(editionKey) != nullptr) {
    required(editionKey).integer(1);
  }
  return version;
}

void Fields::finish() const {
  Faults faults;
  for (const Value& member : object_.members()) {
    if (!wasAsked(member.key())) {
      faults.add(member.place(), unknownName("key", member.key(), asked_));
    }
  }
  faults.throwIfAny();
}

}  // namespace anabasis
