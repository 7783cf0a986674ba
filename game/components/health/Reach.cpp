#include "components/health/Reach.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

bool hasClearLine(Vec2 from, const Entity& target) {
  const PhysicsWorld& physics = target.scene().physics();
  return physics.lineIsClear(from, target.centre()) ||
         physics.lineIsClear(from, target.bounds().grown(-0.05F).nearestTo(from));
}

bool burstReaches(Vec2 point, float radius, const Entity& target) {
  return withinRange(distance(point, target.bounds().nearestTo(point)), radius) &&
         target.scene().physics().lineIsClear(point, target.centre());
}

}  // namespace anabasis
