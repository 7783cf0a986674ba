#pragma once

#include "core/Vec2.hpp"

namespace anabasis {

/// All that decides where a body can go, in tiles and seconds.
struct Mobility {
  /// The room that the body keeps between itself and a wall or an edge.
  static constexpr float margin = 0.1F;

  Vec2 size{1.0F, 1.0F};
  /// How far the feet can rise in a jump.
  float jumpHeight = 4.5F;
  /// How fast the body can move sideways in the air.
  float jumpSpeed = 7.0F;
  /// The longest fall that a route may include.
  float dropHeight = 12.0F;
  float gravity = 50.0F;

  bool operator==(const Mobility&) const = default;
};

}  // namespace anabasis
