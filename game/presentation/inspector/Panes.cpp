#include "presentation/inspector/Panes.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"

namespace anabasis::inspector {

Panes::Panes(sf::Vector2u window) {
  const sf::Vector2f size{window};
  // In steps, so that dragging the window's edge does not rebuild the font on every frame.
  scale = std::clamp(std::floor(std::min(size.x / stageWidth, size.y / stageHeight) * 8) / 8, 0.5F,
                     4.0F);
  const float left = std::max(size.x - 400 * scale, 16.0F);
  const float fit = std::min(left / stageWidth, std::max(size.y - 225 * scale, 9.0F) / stageHeight);
  const sf::Vector2f picture{std::round(stageWidth * fit), std::round(stageHeight * fit)};
  stage = {{std::floor((left - picture.x) / 2), 0.0F}, picture};
  dock = {0.0F, picture.y, left, size.y - picture.y};
  status = {left, size.y - 112 * scale, size.x - left, 112 * scale};
  sidebar = {left, 0.0F, status.width, status.top};
}

}  // namespace anabasis::inspector
