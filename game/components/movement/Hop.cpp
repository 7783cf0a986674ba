#include "components/movement/Hop.hpp"

#include <cmath>

#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

bool bodyFitsAt(const Entity& body, Vec2 foot) {
  const Box box = Box::standingAt(foot, body.size()).grown(-0.02F);
  const TileMap& map = body.scene().physics().map();
  return !map.touches(box, Tile::Solid) && !map.touchesHazard(box);
}

bool isClear(const Hop& hop, const Entity& body) {
  // The tiles show rock. The ray finds a gate or the edge of the map.
  const Vec2 middle{0.0F, body.size().y / 2};
  const Vec2 front =
      middle + Vec2{std::copysign(body.size().x / 2 - 0.02F, hop.to.x - hop.from.x), 0.0F};
  for (Ticks tick = 1; tick <= hop.duration; ++tick) {
    const Vec2 foot = hop.footAt(tick);
    if (!bodyFitsAt(body, foot) ||
        !body.scene().physics().lineIsClear(hop.footAt(tick - 1) + middle, foot + front)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Vec2 Hop::footAt(Ticks tick) const {
  const float done = fractionOf(tick, duration);
  const float left = 1.0F - done;
  // The share of the flight for which it is below its higher end.
  const float low = std::abs(to.y - from.y) / (4 * height);
  float across = done;
  if (drift != Drift::Even) {
    across = std::clamp((drift == Drift::Late ? done - low : done) / (1.0F - low), 0.0F, 1.0F);
  }
  return {from.x + (to.x - from.x) * across,
          from.y + (to.y - from.y) * done + 4 * height * done * left};
}

std::optional<Vec2> standingPlaceUnder(const Entity& body, Vec2 above, float depth) {
  const std::optional<RayHit> floor = body.scene().physics().floorBelow(above, depth);
  const bool isFirm = floor && floor->surface.permanent && bodyFitsAt(body, floor->point);
  return isFirm ? std::optional{floor->point} : std::nullopt;
}

std::optional<Hop> planHop(const Entity& body, Vec2 to, float clearance) {
  // In tiles a second.
  constexpr float fastest = 16.0F;
  const Vec2 from = body.position();
  const float top = std::max(from.y, to.y) + clearance;
  const float rise = std::sqrt(top - from.y) + std::sqrt(top - to.y);
  const float seconds =
      std::max(rise * std::sqrt(2 / creatureGravity), std::abs(to.x - from.x) / fastest);
  Hop hop{from, to, rise * rise / 4, std::max(toTicks(seconds), 1)};
  for (const Hop::Drift drift : {Hop::Drift::Even, Hop::Drift::Late, Hop::Drift::Early}) {
    hop.drift = drift;
    if (isClear(hop, body)) {
      return hop;
    }
  }
  return std::nullopt;
}

std::optional<Hop> planStep(const Entity& walker, Facing direction) {
  const Vec2 foot = walker.position();
  const Vec2 above = foot + Vec2{sign(direction) * (walker.size().x + 0.3F), 1.2F};
  const std::optional<Vec2> landing = standingPlaceUnder(walker, above, 2.4F);
  return landing && std::abs(landing->y - foot.y) > 0.5F ? planHop(walker, *landing, 0.25F)
                                                         : std::nullopt;
}

}  // namespace anabasis
