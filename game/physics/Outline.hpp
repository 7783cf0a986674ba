#pragma once

#include <vector>

#include "core/TileMap.hpp"

namespace anabasis {

using Loop = std::vector<Vec2>;

/// The corners of every mass of solid tiles, anticlockwise, and of every hole, clockwise. A wall
/// stands outside each side of the map. A body slides along such loops, where it would catch on
/// the joins between one box per tile.
std::vector<Loop> traceOutlines(const TileMap& map);

struct PlatformSpan {
  float left;
  float right;
  float top;
};

/// Each unbroken row of one-way tiles.
std::vector<PlatformSpan> findPlatforms(const TileMap& map);

}  // namespace anabasis
