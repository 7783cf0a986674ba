#include "components/attacks/Aiming.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

Vec2 muzzleOf(const Entity& attacker, Vec2 offset) {
  const Vec2 centre = attacker.centre();
  const Vec2 muzzle = attacker.ahead(offset);
  const std::optional<RayHit> wall = attacker.scene().physics().castRay(centre, muzzle);
  return wall ? lerp(centre, wall->point, 0.9F) : muzzle;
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
