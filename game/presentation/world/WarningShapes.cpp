#include "presentation/world/WarningShapes.hpp"

#include <algorithm>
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

bool reachesAround(const Warning& blow, Facing facing, Vec2 foot) {
  constexpr float headHeight = 1.7F;
  const Box box = Box::spanning(blow.from, blow.to);
  const float behind = facing == Facing::Right ? foot.x - box.min.x : box.max.x - foot.x;
  return behind > 0.25F || box.min.y - foot.y > headHeight;
}

std::vector<Vec2> archOf(const Warning& blow, Facing facing, float scale) {
  const Box whole = Box::spanning(blow.from, blow.to);
  const Box box = Box::around(whole.centre(), whole.size() * (scale / 2));
  const float radius = std::min({box.size().x / 2, box.size().y * 0.8F, 1.2F});
  std::vector<Vec2> arch{box.min};
  const auto turn = [&](float x, float fromDegrees) {
    for (const Vec2 point :
         ellipse({x, box.max.y - radius}, {radius, radius}, fromDegrees, fromDegrees - 90.0F)) {
      arch.push_back(point);
    }
  };
  turn(box.min.x + radius, 180.0F);
  // A brush stroke swells by its points, so the straight top needs some too.
  for (const float along : {0.2F, 0.4F, 0.6F, 0.8F}) {
    arch.push_back({std::lerp(box.min.x + radius, box.max.x - radius, along), box.max.y});
  }
  turn(box.max.x - radius, 90.0F);
  arch.push_back({box.max.x, box.min.y});
  const auto coincide = [](Vec2 a, Vec2 b) { return distance(a, b) < 0.01F; };
  arch.erase(std::unique(arch.begin(), arch.end(), coincide), arch.end());
  if (facing == Facing::Left) {
    std::ranges::reverse(arch);
  }
  return arch;
}

std::vector<Vec2> borderOf(const Warning& blow, float scale) {
  std::vector<Vec2> border = archOf(blow, Facing::Right, scale);
  border.push_back(border.front());
  return border;
}

std::vector<Vec2> trackOf(const Warning& beam) {
  if (!beam.sweepsTo) {
    return {};
  }
  const Vec2 end = *beam.sweepsTo;
  const Vec2 corner = end.y > beam.to.y ? Vec2{end.x, beam.to.y} : Vec2{beam.to.x, end.y};
  if (std::abs(end.y - beam.to.y) > 0.1F && std::abs(end.x - beam.to.x) > 0.1F) {
    return {beam.to, corner, end};
  }
  return {beam.to, end};
}

Vec2 usualFootOf(const Warning& warning, Facing facing) {
  const Box box = Box::spanning(warning.from, warning.to);
  const float back = facing == Facing::Right ? box.min.x : box.max.x;
  return {warning.shape == Warning::Shape::Ground ? box.centre().x : back, box.min.y};
}

}  // namespace anabasis
