#pragma once

#include <algorithm>

#include "core/Box.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {

/// The box, in tiles, of all that a batch would draw.
inline Box extentOf(const SpriteBatch& batch) {
  Box extent{{1e6F, 1e6F}, {-1e6F, -1e6F}};
  for (const sf::Vertex& vertex : batch.vertices()) {
    const Vec2 point{vertex.position.x / pixelsPerTile, -vertex.position.y / pixelsPerTile};
    extent = {{std::min(extent.min.x, point.x), std::min(extent.min.y, point.y)},
              {std::max(extent.max.x, point.x), std::max(extent.max.y, point.y)}};
  }
  return extent;
}

}  // namespace anabasis
