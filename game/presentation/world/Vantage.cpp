#include "presentation/world/Vantage.hpp"

#include <algorithm>

namespace anabasis {

Vantage Vantage::over(const Box& map) {
  constexpr float filled = 0.96F;
  const Vec2 screen = Vantage{}.visible().size() * filled;
  return {map.centre(), std::min({screen.x / map.size().x, screen.y / map.size().y, 1.0F})};
}

Vantage Vantage::movedBy(Vec2 tiles, const Box& map) const {
  // The game's own camera may be off a small map, and must not jump as it is taken over.
  const Box allowed = map.grown(Vantage{}.visible().size().y / 2);
  return {allowed.nearestTo(centre + tiles), zoom};
}

Vantage Vantage::zoomedBy(float factor, Vec2 anchor, const Box& map) const {
  const float next = std::clamp(zoom * factor, over(map).zoom / 2, mostZoom);
  return Vantage{centre, next}.movedBy((anchor - centre) * (1 - zoom / next), map);
}

}  // namespace anabasis
