#pragma once

#include <algorithm>
#include <optional>

#include "core/Vec2.hpp"

namespace anabasis {

/// An upright rectangle, in tiles.
struct Box {
  Vec2 min;
  Vec2 max;

  static constexpr Box standingAt(Vec2 foot, Vec2 size) {
    return {{foot.x - size.x / 2, foot.y}, {foot.x + size.x / 2, foot.y + size.y}};
  }
  static constexpr Box around(Vec2 centre, Vec2 halfSize) {
    return {centre - halfSize, centre + halfSize};
  }
  /// The box with these two opposite corners, in any order.
  static constexpr Box spanning(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  constexpr Vec2 size() const { return max - min; }
  constexpr Vec2 centre() const { return (min + max) * 0.5F; }
  constexpr Box grown(float margin) const {
    return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
  }
  constexpr bool contains(Vec2 point) const {
    return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
  }
  /// Boxes that only touch do not overlap.
  constexpr bool overlaps(const Box& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  constexpr Vec2 nearestTo(Vec2 point) const {
    return {std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y)};
  }

  /// How far along the segment, from 0 to 1, it first touches the box.
  std::optional<float> entryOf(Vec2 from, Vec2 to) const;
};

}  // namespace anabasis
