#include "components/movement/Footing.hpp"

#include <cmath>

#include "components/movement/PhysicsComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

bool standsOn(const Entity& walker, const Surface& surface) {
  const auto* physics = walker.find<PhysicsComponent>();
  return physics != nullptr && physics->ground() &&
         physics->ground()->surface.owner == surface.owner;
}

}  // namespace

Feelers feelersOf(const Entity& mover, Facing direction, float stride) {
  constexpr float kneeHeight = 0.3F;
  const Vec2 knee =
      mover.position() + Vec2{sign(direction) * (mover.size().x / 2 + stride), kneeHeight};
  return {{mover.position().x, knee.y}, knee, knee - Vec2{0.0F, 2 * kneeHeight}};
}

Obstacle wallAhead(const Entity& mover, Facing direction, float stride) {
  const PhysicsWorld& physics = mover.scene().physics();
  const auto [hip, knee, toe] = feelersOf(mover, direction, stride);
  const Vec2 brow{knee.x, mover.bounds().max.y - 0.05F};
  // The tiles show a low roof; the ray finds a gate or the edge of the map.
  const bool blocked = physics.map().touches(Box::spanning(knee, brow), Tile::Solid) ||
                       !physics.lineIsClear(hip, knee);
  return blocked ? Obstacle::Wall : Obstacle::None;
}

Obstacle obstacleAhead(const Entity& walker, Facing direction, float stride) {
  if (wallAhead(walker, direction, stride) == Obstacle::Wall) {
    return Obstacle::Wall;
  }
  const PhysicsWorld& physics = walker.scene().physics();
  const auto [hip, knee, toe] = feelersOf(walker, direction, stride);
  const std::optional<RayHit> floor = physics.castRay(knee, toe, RayStops::AtPlatformsToo);
  const bool safe = floor && (floor->surface.permanent || standsOn(walker, floor->surface)) &&
                    !isHazard(physics.map().at(knee));
  return safe ? Obstacle::None : Obstacle::Ledge;
}

std::optional<float> heightPastLip(const Entity& flyer, Vec2 goal) {
  // In tiles.
  constexpr float lookAhead = 0.15F;
  constexpr float longestDetour = 2.0F;
  constexpr float probeSpacing = 0.25F;
  constexpr int probes = 16;
  const Vec2 foot = flyer.position();
  const auto isOpenAt = [&](float y) {
    const Vec2 ahead{foot.x + std::copysign(lookAhead, goal.x - foot.x), y};
    return !flyer.scene().physics().map().touches(
        Box::standingAt(ahead, flyer.size()).grown(-0.01F), Tile::Solid);
  };
  if (std::abs(goal.x - foot.x) < flyer.size().x / 2 || isOpenAt(foot.y)) {
    return std::nullopt;
  }
  // The heights are counted from the goal, so that the answer holds still as the flyer moves.
  for (int probe = 0; probe <= probes; ++probe) {
    for (const float side : {1.0F, -1.0F}) {
      const float y = goal.y + side * probeSpacing * static_cast<float>(probe);
      if (std::abs(y - foot.y) <= longestDetour && isOpenAt(y)) {
        return y;
      }
    }
  }
  return std::nullopt;
}

}  // namespace anabasis
