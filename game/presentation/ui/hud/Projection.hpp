#pragma once

#include <functional>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

#include "world/view/View.hpp"

namespace anabasis {

/// Where things in the level are on the stage in this frame.
struct Projection {
  std::function<sf::Vector2f(Vec2)> toScreen;
  /// The interpolation between ticks: from the tick before, at 0, to the latest, at 1.
  float alpha = 1.0F;
  /// How tall an actor is drawn, in tiles.
  std::function<float(const ActorView&)> heightOf = [](const ActorView& actor) {
    return actor.size.y;
  };
  /// How far to the side of its place an actor is drawn, in tiles.
  std::function<float(const ActorView&)> asideOf = [](const ActorView&) { return 0.0F; };

  /// The point `offset` tiles from an actor's feet.
  sf::Vector2f at(const ActorView& actor, Vec2 offset = {}) const {
    return toScreen(lerp(actor.previousPosition, actor.position, alpha) + offset +
                    Vec2{asideOf(actor), 0.0F});
  }

  /// What an actor covers, with a little room for its arms.
  sf::FloatRect boxOf(const ActorView& actor) const {
    const float half = actor.size.x / 2 + 0.5F;
    const sf::Vector2f corner = at(actor, {-half, heightOf(actor)});
    return {corner, at(actor, {half, 0.0F}) - corner};
  }
};

}  // namespace anabasis
