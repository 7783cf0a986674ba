#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "core/Name.hpp"
#include "core/Random.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

/// Folds a state into one number, so that two runs can be compared bit for bit.
class StateHash {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (fold(values), ...);
  }

  std::uint64_t value() const { return value_; }

 private:
  template <class Whole>
  void fold(Whole whole) {
    static_assert(std::is_integral_v<Whole> || std::is_enum_v<Whole>);
    value_ = Random{value_ ^ static_cast<std::uint64_t>(whole)}.next();
  }
  void fold(float number) { fold(std::bit_cast<std::uint32_t>(number)); }
  void fold(Vec2 point) { add(point.x, point.y); }
  void fold(const Name& name) { fold(name.hash()); }

  std::uint64_t value_ = 0;
};

}  // namespace anabasis
