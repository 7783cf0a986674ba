#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/GameTime.hpp"
#include "core/Name.hpp"
#include "core/Vec2.hpp"
#include "data/DataError.hpp"

namespace anabasis {

/// A JSON value that knows where it was written. Each accessor throws a DataError, naming that
/// place, when the value is not what the caller needs.
class Value {
 public:
  enum class Type : std::uint8_t { Null, Boolean, Number, Text, List, Object };

  /// No number in a file may be larger, so that arithmetic on it stays finite.
  static constexpr float largest = 1e6F;

  Value() = default;
  Value(Type type, Place place, double number = 0.0, std::string text = {})
      : type_(type), place_(std::move(place)), number_(number), text_(std::move(text)) {}

  bool is(Type type) const { return type_ == type; }
  const Place& place() const { return place_; }
  /// The name under which its object holds it.
  const std::string& key() const { return key_; }
  /// key() as a Name.
  Name keyName() const;

  bool boolean() const;
  float number(float min = -largest, float max = largest) const;
  /// Like number(), but not rounded to a float.
  double real(double min, double max) const;
  /// Accepts 5.0 for 5.
  int integer(int min = -1'000'000, int max = 1'000'000) const;
  /// Any 64-bit whole number. Past 2^53 it must be written without a point or an exponent.
  std::uint64_t unsigned64() const;
  /// A duration written in seconds, up to an hour.
  Ticks duration(float minSeconds = 0.0F) const;
  /// [x, y].
  Vec2 vec2(float min = -largest, float max = largest) const;
  const std::string& text() const;
  Name name() const;

  /// The position of this text among `options`, in any letter case.
  std::size_t indexIn(std::string_view what, const std::vector<std::string>& options) const;

  template <class Result>
  Result choice(std::string_view what,
                std::initializer_list<std::pair<std::string_view, Result>> options) const {
    std::vector<std::string> names;
    for (const auto& option : options) {
      names.emplace_back(option.first);
    }
    return options.begin()[indexIn(what, names)].second;
  }

  const std::vector<Value>& items() const;
  /// An object's values, sorted by key, so the order in the file never matters.
  const std::vector<Value>& members() const;
  /// Null when the object has no such key.
  const Value* find(std::string_view key) const;

  [[noreturn]] void fail(const std::string& cause) const;

  void append(Value item) { children_.push_back(std::move(item)); }
  /// Adds or replaces an object's member.
  void set(std::string key, Value member);
  void erase(std::string_view key);

 private:
  friend class ValueBuilder;

  void expect(Type type) const;
  [[noreturn]] void failAs(const std::string& requirement) const;
  Name checkedName(const std::string& text) const;

  Type type_ = Type::Null;
  Place place_;
  double number_ = 0.0;
  std::string text_;  // For a number: its digits, if it is whole and too long for a double.
  std::string key_;
  std::vector<Value> children_;
};

}  // namespace anabasis
