#include "components/movement/Footing.hpp"

#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr float kneeHeight = 0.3F;

Vec2 kneeAfter(const Entity& mover, Facing direction, float stride) {
  return mover.position() + Vec2{sign(direction) * (mover.size().x / 2 + stride), kneeHeight};
}

}  // namespace

Obstacle wallAhead(const Entity& mover, Facing direction, float stride) {
  const PhysicsWorld& physics = mover.scene().physics();
  const Vec2 knee = kneeAfter(mover, direction, stride);
  const Vec2 brow{knee.x, mover.bounds().max.y - 0.05F};
  // The tiles show a low roof; the ray finds a gate or the edge of the map.
  const bool blocked = physics.map().touches(Box::spanning(knee, brow), Tile::Solid) ||
                       !physics.lineIsClear({mover.position().x, knee.y}, knee);
  return blocked ? Obstacle::Wall : Obstacle::None;
}

Obstacle obstacleAhead(const Entity& walker, Facing direction, float stride) {
  if (wallAhead(walker, direction, stride) == Obstacle::Wall) {
    return Obstacle::Wall;
  }
  const PhysicsWorld& physics = walker.scene().physics();
  const Vec2 knee = kneeAfter(walker, direction, stride);
  const std::optional<RayHit> floor = physics.floorBelow(knee, 2 * kneeHeight);
  const bool safe = floor && floor->surface.permanent && physics.map().at(knee) != Tile::Spikes;
  return safe ? Obstacle::None : Obstacle::Ledge;
}

}  // namespace anabasis
