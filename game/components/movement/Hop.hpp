#pragma once

#include <optional>

#include "core/GameTime.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

class Entity;

/// A short jump from one standing place to another, which needs no navigation graph.
struct Hop {
  /// When in the flight it moves sideways: late to rise beside a wall, early to clear an edge.
  enum class Drift : std::uint8_t { Even, Late, Early };

  Vec2 from;
  Vec2 to;
  /// How far the middle of the arc is above the straight line.
  float height = 0.0F;
  Ticks duration = 1;
  Drift drift = Drift::Even;

  Vec2 footAt(Ticks tick) const;
};

/// The highest firm floor within `depth` tiles under `above`, if the body can stand there unhurt.
std::optional<Vec2> standingPlaceUnder(const Entity& body, Vec2 above, float depth);
/// A hop that rises `clearance` tiles over its higher end, if rock and gates allow one.
std::optional<Hop> planHop(const Entity& body, Vec2 to, float clearance);
/// The hop up or down a step of one tile, for a walker who has come to its edge.
std::optional<Hop> planStep(const Entity& walker, Facing direction);

}  // namespace anabasis
