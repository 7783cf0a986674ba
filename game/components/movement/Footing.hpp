#pragma once

#include <cstdint>
#include <optional>

#include "core/Vec2.hpp"

namespace anabasis {

class Entity;

enum class Obstacle : std::uint8_t {
  None,
  Wall,
  /// A drop, a hazard, or a floor that may move or vanish and is not the one that it stands on.
  Ledge
};

/// The rays that wallAhead() and obstacleAhead() cast: from `hip` to `knee` for a wall, and from
/// `knee` down to `toe` for the floor.
struct Feelers {
  Vec2 hip;
  Vec2 knee;
  Vec2 toe;
};
Feelers feelersOf(const Entity& mover, Facing direction, float stride);

Obstacle wallAhead(const Entity& mover, Facing direction, float stride);

/// What a walker would meet in its next `stride` tiles. A ray cast down ahead of its feet finds
/// the ledge.
Obstacle obstacleAhead(const Entity& walker, Facing direction, float stride);
/// If rock is in a flyer's way and ends nearby, the height at which it can go over or under.
std::optional<float> heightPastLip(const Entity& flyer, Vec2 goal);

}  // namespace anabasis
