#include "components/behavior/leaves/Fighting.hpp"

#include <utility>

#include "ai/tokens/TokenCondition.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis::leaves {

Rejection Chase::whyCannotStart(const Entity& entity) const {
  return Rejection::unless(entity.get<PerceptionComponent>().target() != nullptr,
                           Rejection::Cause::NoTarget);
}

NodeStatus Chase::update(Entity& entity, Memory& /*memory*/) const {
  const Entity* target = entity.get<PerceptionComponent>().target();
  if (target == nullptr) {
    return NodeStatus::Failure;
  }
  PhysicsMovementComponent& movement = steer(entity);
  const float lift = movement.settings().flies ? movement.settings().altitude : 0.0F;
  movement.setTarget(target->position() + Vec2{0.0F, lift}, Pace::Run);
  show(entity);
  return NodeStatus::Running;
}

Rejection Attack::whyCannotAttackFromHere(const Entity& entity) const {
  return findAttack(entity, event_)->whyCannotAttackFromHere();
}

NodeStatus Attack::update(Entity& entity, Memory& latestPhase) const {
  const AttackComponent* running = entity.get<AttackerComponent>().running();
  const AttackPhase phase =
      running != nullptr && running->spec().event == event_ ? running->phase() : AttackPhase::Idle;
  const auto before =
      static_cast<AttackPhase>(std::exchange(latestPhase, static_cast<Memory>(phase)));
  show(entity);
  // A claim that is lost to a thief is no failure: the leaf goes on waiting for its turn.
  if (phase == AttackPhase::Idle && before > AttackPhase::Claim) {
    return before == AttackPhase::Recovery ? NodeStatus::Success : NodeStatus::Failure;
  }
  if (!canStart(entity)) {
    return phase == AttackPhase::Idle ? NodeStatus::Failure : NodeStatus::Running;
  }
  const Entity& target = *entity.get<PerceptionComponent>().target();
  steer(entity).standFacing(target.position());
  entity.events().trigger(Event<AttackRequest>{event_}, {target.id()});
  return NodeStatus::Running;
}

NodeStatus SpringBack::update(Entity& entity, Memory& elapsed) const {
  movementOf(entity).drive({-sign(entity.facing()) * speed_, 0.0F});
  return Gesture::update(entity, elapsed);
}

void Enrage::start(Entity& entity) const {
  Gesture::start(entity);
  entity.get<RageComponent>().enrage();
}

}  // namespace anabasis::leaves
