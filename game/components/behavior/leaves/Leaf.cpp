#include "components/behavior/leaves/Leaf.hpp"

#include "components/behavior/ActingComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis::leaves {

void Leaf::start(Entity& entity) const {
  if (!staging_.cue.empty()) {
    entity.cue(staging_.cue, entity.identity().figure);
  }
  if (!staging_.cry.empty()) {
    entity.get<ActingComponent>().cry(staging_.cry);
  }
}

void Leaf::stop(Entity& entity) const {
  if (entity.get<ActingComponent>().releaseSteering(*this)) {
    movementOf(entity).stop();
  }
}

PhysicsMovementComponent& Leaf::steer(const Entity& entity) const {
  entity.get<ActingComponent>().takeSteering(*this);
  return movementOf(entity);
}

void Leaf::show(const Entity& entity, std::optional<float> progress) const {
  if (!staging_.pose.empty()) {
    entity.get<ActingComponent>().show(staging_.gait, {staging_.pose, progress});
  }
}

NodeStatus Leaf::goTo(const Entity& entity, Vec2 goal, Pace pace) const {
  constexpr float arrivalTiles = 0.1F;
  show(entity);
  if (movementOf(entity).distanceTo(goal) <= arrivalTiles ||
      !wayIsOpen(entity, facingOf(goal.x - entity.position().x, entity.facing()), pace)) {
    return NodeStatus::Success;
  }
  steer(entity).setTarget(goal, pace);
  return NodeStatus::Running;
}

PhysicsMovementComponent& Leaf::movementOf(const Entity& entity) {
  return entity.get<PhysicsMovementComponent>();
}

bool Leaf::wayIsOpen(const Entity& entity, Facing direction, Pace pace) {
  const PhysicsMovementComponent& movement = movementOf(entity);
  return movement.obstacleTowards(direction, movement.speedAt(pace)) == Obstacle::None;
}

NodeStatus Hold::update(Entity& entity, Memory& /*memory*/) const {
  show(entity);
  return NodeStatus::Running;
}

NodeStatus Gesture::update(Entity& entity, Memory& elapsed) const {
  show(entity, fractionOf(elapsed, duration_));
  return elapsed++ < duration_ ? NodeStatus::Running : NodeStatus::Success;
}

}  // namespace anabasis::leaves
