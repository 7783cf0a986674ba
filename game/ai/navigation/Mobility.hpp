#pragma once

#include "core/Vec2.hpp"

namespace anabasis {

/// All that decides where a body can go, in tiles and seconds.
struct Mobility {
  /// The room that it keeps between itself and a wall or an edge.
  static constexpr float margin = 0.1F;

  Vec2 size{1.0F, 1.0F};
  /// How far its feet can rise.
  float jumpHeight = 4.5F;
  /// How fast it can move sideways in the air.
  float jumpSpeed = 7.0F;
  /// How far it is willing to fall.
  float dropHeight = 12.0F;
  float gravity = 50.0F;

  bool operator==(const Mobility&) const = default;
};

}  // namespace anabasis
