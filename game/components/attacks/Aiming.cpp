#include "components/attacks/Aiming.hpp"

#include <cmath>

#include "entities/Scene.hpp"

namespace anabasis {

namespace {

Vec2 muzzleAt(const Entity& attacker, Vec2 foot, Facing facing, Vec2 offset) {
  const Vec2 centre = Box::standingAt(foot, attacker.size()).centre();
  const Vec2 muzzle = foot + Vec2{offset.x * sign(facing), offset.y};
  const std::optional<RayHit> wall = attacker.scene().physics().castRay(centre, muzzle);
  return wall ? lerp(centre, wall->point, 0.9F) : muzzle;
}

}  // namespace

Vec2 muzzleOf(const Entity& attacker, Vec2 offset) {
  return muzzleAt(attacker, attacker.position(), attacker.facing(), offset);
}

Vec2 muzzleFacing(const Entity& attacker, Vec2 foot, Vec2 offset, const Entity& target) {
  return muzzleAt(attacker, foot, facingOf(target.position().x - foot.x, attacker.facing()),
                  offset);
}

std::optional<Vec2> pointInLineOfFire(Vec2 muzzle, const Entity& target) {
  const Vec2 foot = target.position();
  const Vec2 size = target.size();
  const Vec2 shoulder{std::copysign(size.x * 0.4F, foot.x - muzzle.x), size.y * 0.97F};
  for (const Vec2 point : {target.centre(), foot + Vec2{0.0F, size.y * 0.9F}, foot + shoulder}) {
    if (target.scene().physics().lineIsClear(muzzle, point)) {
      return point;
    }
  }
  return std::nullopt;
}

Vec2 directionOfAim(const Entity& attacker, Vec2 muzzle, Vec2 aim) {
  return distance(muzzle, aim) > 0.01F ? normalized(aim - muzzle)
                                       : Vec2{sign(attacker.facing()), 0.0F};
}

Vec2 endOfLine(const Entity& attacker, Vec2 muzzle, Vec2 aim, float reach) {
  const Vec2 end = muzzle + directionOfAim(attacker, muzzle, aim) * reach;
  const std::optional<RayHit> wall = attacker.scene().physics().castRay(muzzle, end);
  return wall ? wall->point : end;
}

Vec2 groundUnder(const Scene& scene, Vec2 point) {
  const std::optional<RayHit> floor = scene.physics().floorBelow(point + Vec2{0.0F, 0.1F}, 8.0F);
  return floor ? floor->point : point;
}

}  // namespace anabasis
