#include "data/Value.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "data/Spelling.hpp"

namespace anabasis {
namespace {

std::string_view describeType(Value::Type type) {
  constexpr std::array<std::string_view, 6> names{"null", "true or false", "a number",
                                                  "text", "a list",        "an object"};
  return names.at(static_cast<std::size_t>(type));
}

}  // namespace

void Value::fail(const std::string& cause) const {
  throw DataError{place_, cause};
}

void Value::failAs(const std::string& requirement) const {
  fail(fmt::format("{} must {}", key_.empty() ? "this" : '"' + key_ + '"', requirement));
}

void Value::expect(Type type) const {
  if (type_ != type) {
    failAs(fmt::format("be {}, not {}", describeType(type), describeType(type_)));
  }
}

bool Value::boolean() const {
  expect(Type::Boolean);
  return number_ != 0.0;
}

float Value::number(float min, float max) const {
  expect(Type::Number);
  const auto result = static_cast<float>(std::clamp(number_, -1e30, 1e30));
  if (result < min || result > max) {
    failAs(fmt::format("be from {} to {}, not {}", min, max, number_));
  }
  return result;
}

double Value::real(double min, double max) const {
  expect(Type::Number);
  if (number_ < min || number_ > max) {
    failAs(fmt::format("be from {} to {}, not {}", min, max, number_));
  }
  return number_;
}

int Value::integer(int min, int max) const {
  expect(Type::Number);
  if (number_ < min || number_ > max || number_ != std::floor(number_)) {
    failAs(fmt::format("be a whole number from {} to {}, not {}", min, max, number_));
  }
  return static_cast<int>(number_);
}

std::uint64_t Value::unsigned64() const {
  expect(Type::Number);
  if (!text_.empty()) {
    return std::stoull(text_);
  }
  if (number_ < 0 || number_ > 0x1p53 || number_ != std::floor(number_)) {
    failAs(fmt::format("be a whole number from 0 to 2^64 - 1, not {}", number_));
  }
  return static_cast<std::uint64_t>(number_);
}

Ticks Value::duration(float minSeconds) const {
  return toTicks(number(minSeconds, 3600.0F));
}

Vec2 Value::vec2(float min, float max) const {
  if (items().size() != 2) {
    failAs("be two numbers, as in [1, 2]");
  }
  return {children_[0].number(min, max), children_[1].number(min, max)};
}

const std::string& Value::text() const {
  expect(Type::Text);
  return text_;
}

Name Value::checkedName(const std::string& text) const {
  if (text.empty() || text.size() > Name::maxBytes) {
    fail(fmt::format("a name must be 1 to {} bytes long, not {}", Name::maxBytes, text.size()));
  }
  return Name{text};
}

Name Value::name() const {
  return checkedName(text());
}

Name Value::keyName() const {
  return checkedName(key_);
}

std::size_t Value::indexIn(std::string_view what, const std::vector<std::string>& options) const {
  const auto match = std::ranges::find(options, lowerCase(text()), lowerCase);
  if (match == options.end()) {
    fail(unknownName(what, text_, options));
  }
  return static_cast<std::size_t>(match - options.begin());
}

const std::vector<Value>& Value::items() const {
  expect(Type::List);
  return children_;
}

const std::vector<Value>& Value::members() const {
  expect(Type::Object);
  return children_;
}

const Value* Value::find(std::string_view key) const {
  const auto member = std::ranges::lower_bound(members(), key, std::less{}, &Value::key_);
  return member != children_.end() && member->key_ == key ? &*member : nullptr;
}

void Value::set(std::string key, Value member) {
  erase(key);
  member.key_ = std::move(key);
  const auto next = std::ranges::lower_bound(children_, member.key_, std::less{}, &Value::key_);
  children_.insert(next, std::move(member));
}

void Value::erase(std::string_view key) {
  if (const Value* member = find(key)) {
    children_.erase(children_.begin() + (member - children_.data()));
  }
}

}  // namespace anabasis
