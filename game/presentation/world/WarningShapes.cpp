#include "presentation/world/WarningShapes.hpp"

#include <cmath>

#include "presentation/world/Pen.hpp"

namespace anabasis {

std::vector<Vec2> sweepOf(const Warning& blow, Facing facing, float reach) {
  const Box box = Box::spanning(blow.from, blow.to);
  // The curve is no wider than it is tall, so that a long, low bite still shows as an arc.
  const float bulge = std::min(box.size().x * 0.7F, box.size().y * 0.6F) * reach;
  const float near = facing == Facing::Right ? box.min.x : box.max.x;
  const Vec2 centre{near + sign(facing) * (box.size().x * reach - bulge), box.centre().y};
  return ellipse(centre, {sign(facing) * bulge, box.size().y / 2}, 88.0F, -88.0F);
}

std::vector<Vec2> frontOf(const Warning& gaze, float reach) {
  constexpr int steps = 5;
  const Vec2 axis = (gaze.to - gaze.from) * reach;
  const Vec2 half = perpendicular(normalized(axis)) * (gaze.width / 2 * reach);
  std::vector<Vec2> front;
  for (int step = steps; step >= -steps; --step) {
    const float across = static_cast<float>(step) / steps;
    front.push_back(gaze.from + axis * (1.0F - 0.05F * across * across) + half * across);
  }
  return front;
}

}  // namespace anabasis
