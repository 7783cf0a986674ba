#pragma once

#include <optional>
#include <vector>

#include "ai/navigation/Mobility.hpp"
#include "core/TileMap.hpp"

namespace anabasis {

/// A stretch of floor along which a body can walk, wholly supported and clear of rock and spikes.
struct Span {
  /// The height of the floor.
  int level = 0;
  /// The leftmost and rightmost x that the foot point can reach.
  float left = 0.0F;
  float right = 0.0F;

  Vec2 nearestTo(float x) const { return {std::clamp(x, left, right), static_cast<float>(level)}; }
};

/// Every span of the map for a body of this size, from the bottom up and then from left to right.
std::vector<Span> findSpans(const TileMap& map, Vec2 bodySize);

/// The level of the floor that something at `foot` stands on or would fall to. None over a pit or
/// inside rock.
std::optional<int> floorUnder(const TileMap& map, Vec2 foot);

}  // namespace anabasis
