#include "ai/navigation/ArcPlanner.hpp"

namespace anabasis {
namespace {

// In tiles.
constexpr float riseStep = 0.75F;
/// How far a jump rises above its higher end when a roof allows no more.
constexpr float leastClearance = 0.05F;
/// A collision tolerance, so that resting on a floor or fitting exactly under a roof is no hit.
constexpr float contactTolerance = 0.005F;

}  // namespace

std::optional<Arc> ArcPlanner::jump(Vec2 from, Vec2 to) const {
  const float climb = std::max(to.y - from.y, 0.0F);
  if (climb + leastClearance > mobility_.jumpHeight) {
    return std::nullopt;
  }
  for (float rise = climb; rise < mobility_.jumpHeight;) {
    rise = std::min(rise + riseStep, mobility_.jumpHeight);
    if (const std::optional<Arc> arc = withRise(from, from, to, rise)) {
      return arc;
    }
  }
  return withRise(from, from, to, climb + leastClearance);
}

std::optional<Arc> ArcPlanner::drop(Vec2 from, Vec2 brink, Vec2 to) const {
  return withRise(from, brink, to, 0.0F);
}

float ArcPlanner::reach() const {
  const float longestFlight = secondsToFall(mobility_.jumpHeight) +
                              secondsToFall(mobility_.jumpHeight + mobility_.dropHeight);
  return mobility_.size.x + 2 * Mobility::margin + mobility_.jumpSpeed * longestFlight;
}

/// The rise fixes the vertical motion. What is left to choose is when to move sideways.
std::optional<Arc> ArcPlanner::withRise(Vec2 from, Vec2 brink, Vec2 to, float rise) const {
  const float toPeak = secondsToFall(rise);
  const float flight = toPeak + secondsToFall(from.y + rise - to.y);
  const float dash = std::abs(to.x - brink.x) / mobility_.jumpSpeed;
  if (dash > flight) {
    return std::nullopt;
  }
  Arc arc{.from = from,
          .brink = brink,
          .to = to,
          .stepOffSeconds = distance(from, brink) / (mobility_.jumpSpeed / 2),
          .flightSeconds = flight,
          .liftSpeed = mobility_.gravity * toPeak,
          .gravity = mobility_.gravity,
          .sidewaysSeconds = flight};
  if (isClear(arc)) {
    return arc;
  }
  // No plain parabola fits. A late dash gets onto a ledge, one at the peak over a wall, and an
  // early one out over a shelf.
  arc.sidewaysSeconds = dash;
  for (const float start : {flight - dash, toPeak - dash / 2, 0.0F}) {
    arc.sidewaysAfter = std::clamp(start, 0.0F, flight - dash);
    if (isClear(arc)) {
      return arc;
    }
  }
  return std::nullopt;
}

bool ArcPlanner::isClear(const Arc& arc) const {
  // Most arcs pass nothing but platforms, and their tiles need not be looked at tick by tick.
  Box around = Arc::sweep(arc.from, arc.to, mobility_.size);
  const Box atBrink = Box::standingAt(arc.brink, mobility_.size);
  around.min.x = std::min(around.min.x, atBrink.min.x);
  around.max.x = std::max(around.max.x, atBrink.max.x);
  around.max.y =
      std::max(around.max.y, atBrink.max.y + arc.liftSpeed * arc.liftSpeed / (2 * arc.gravity));
  const bool mayHit = isBlocked(around.grown(-contactTolerance / 2));

  Vec2 foot = arc.from;
  for (Ticks tick = 1, last = arc.duration(); tick <= last; ++tick) {
    const Vec2 next = arc.footAt(tick);
    const Box body = Arc::sweep(foot, next, mobility_.size).grown(-contactTolerance);
    if (mayHit && isBlocked(body)) {
      return false;
    }
    // A fall ends on the first platform that the feet come down on.
    const int level = TileMap::cellOf(foot.y - contactTolerance);
    const auto height = static_cast<float>(level);
    if (next.y - contactTolerance < height && height > arc.to.y && hasPlatformUnder(body, level)) {
      return false;
    }
    foot = next;
  }
  return true;
}

bool ArcPlanner::isBlocked(const Box& box) const {
  return box.min.x < 0.0F || box.max.x > map_.bounds().max.x || map_.touches(box, Tile::Solid) ||
         map_.touchesHazard(box);
}

bool ArcPlanner::hasPlatformUnder(const Box& body, int level) const {
  for (int x = TileMap::cellOf(body.min.x); x <= TileMap::cellOf(body.max.x); ++x) {
    if (map_.isOneWay(x, level - 1)) {
      return true;
    }
  }
  return false;
}

}  // namespace anabasis
