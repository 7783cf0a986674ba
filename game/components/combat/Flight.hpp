#pragma once

#include <optional>

#include "components/health/Hit.hpp"
#include "entities/Appearance.hpp"

namespace anabasis {

/// How a projectile flies, and what it does when it arrives.
struct Flight {
  using Side [[deprecated("use Team")]] = Team;

  Team side = Team::Foe;
  /// In tiles and seconds.
  Vec2 velocity;
  float gravity = 0.0F;
  Ticks lifetime = 5 * ticksPerSecond;
  /// With none, it does no harm itself and only breaks on whoever it touches.
  std::optional<Hit> hit;
  /// When it breaks on terrain, its hit reaches this many tiles.
  float splash = 0.0F;
  /// A lob's landing spot, which is marked. Platforms above that spot do not stop it.
  std::optional<Vec2> landing;
  /// It runs along the floor, and ends where the floor does.
  bool hugsGround = false;
};

/// How far something that starts at `velocity` has moved after `seconds` of falling.
constexpr Vec2 ballisticOffset(Vec2 velocity, float gravity, float seconds) {
  return velocity * seconds - Vec2{0.0F, gravity * seconds * seconds / 2};
}

}  // namespace anabasis
