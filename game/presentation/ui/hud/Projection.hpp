#pragma once

#include <functional>

#include <SFML/System/Vector2.hpp>

#include "world/view/View.hpp"

namespace anabasis {

/// Where things in the level are on the stage in this frame.
struct Projection {
  std::function<sf::Vector2f(Vec2)> toScreen;
  /// The interpolation between ticks: from the tick before, at 0, to the latest, at 1.
  float alpha = 1.0F;

  /// The point `offset` tiles from an actor's feet.
  sf::Vector2f at(const ActorView& actor, Vec2 offset = {}) const {
    return toScreen(lerp(actor.previousPosition, actor.position, alpha) + offset);
  }
};

}  // namespace anabasis
