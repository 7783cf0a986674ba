#pragma once

#include <cmath>
#include <cstdint>

namespace anabasis {

/// A point or a direction, in tiles, with y up.
struct Vec2 {
  float x = 0.0F;
  float y = 0.0F;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr bool operator==(const Vec2&) const = default;
};

constexpr float dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
inline float length(Vec2 v) {
  return std::sqrt(dot(v, v));
}
inline float distance(Vec2 a, Vec2 b) {
  return length(b - a);
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float fraction) {
  return from + (to - from) * fraction;
}

/// The unit vector along `v`, or zero if `v` has no direction.
inline Vec2 normalized(Vec2 v) {
  const float size = length(v);
  return size > 1e-6F ? v * (1.0F / size) : Vec2{};
}

/// Moves `value` towards `goal` by at most `step`.
constexpr float approach(float value, float goal, float step) {
  if (value < goal) {
    return value + step < goal ? value + step : goal;
  }
  return value - step > goal ? value - step : goal;
}

/// Whether a distance is in range. The boundary counts, to within 0.01 tile.
constexpr bool withinRange(float tiles, float range) {
  return tiles <= range + 0.01F;
}

enum class Facing : std::int8_t { Left = -1, Right = 1 };

constexpr float sign(Facing facing) {
  return facing == Facing::Left ? -1.0F : 1.0F;
}
constexpr Facing opposite(Facing facing) {
  return facing == Facing::Left ? Facing::Right : Facing::Left;
}

/// The side that `offset` points to, or `otherwise` if it is too small to tell.
constexpr Facing facingOf(float offset, Facing otherwise) {
  if (offset > 0.01F) {
    return Facing::Right;
  }
  return offset < -0.01F ? Facing::Left : otherwise;
}

}  // namespace anabasis
