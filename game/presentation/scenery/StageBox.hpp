#pragma once

#include <SFML/Graphics/Rect.hpp>

#include "core/Box.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {

inline sf::FloatRect stageRectangleOf(const Box& tiles) {
  return {toStage({tiles.min.x, tiles.max.y}), toStage({tiles.size().x, -tiles.size().y})};
}

/// The cells from (x, y) that span `width` by `height`.
inline Box boxOfCells(int x, int y, int width = 1, int height = 1) {
  return {{static_cast<float>(x), static_cast<float>(y)},
          {static_cast<float>(x + width), static_cast<float>(y + height)}};
}

}  // namespace anabasis
