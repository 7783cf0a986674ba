#include "components/behavior/leaves/Fighting.hpp"

#include <utility>

#include "ai/tokens/TokenCondition.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/tasks/Pursuit.hpp"

namespace anabasis::leaves {

Rejection Chase::whyCannotStart(const Entity& entity) const {
  return Rejection::unless(entity.get<PerceptionComponent>().target() != nullptr,
                           Rejection::Cause::NoTarget);
}

NodeStatus Chase::update(Entity& entity, Memory& /*memory*/) const {
  if (!canStart(entity)) {
    return NodeStatus::Failure;
  }
  steer(entity);
  pursueTarget(entity);
  show(entity);
  return NodeStatus::Running;
}

const AttackComponent& Attack::attackOf(const Entity& entity) const {
  return name_.empty() ? *findAttack(entity, event_) : *findAttackNamed(entity, name_);
}

Rejection Attack::whyCannotAttackFromHere(const Entity& entity) const {
  return attackOf(entity).whyCannotAttackFromHere();
}

Rejection Attack::whyCannotStart(const Entity& entity) const {
  if (!attackOf(entity).suitsBossPhase()) {
    return {Rejection::Cause::OtherBossPhase};
  }
  if (!waits_ && attackOf(entity).isCoolingDown()) {
    return {Rejection::Cause::CoolingDown};
  }
  if (!waits_ && !entity.get<AttackerComponent>().isFree()) {
    return {Rejection::Cause::Busy};
  }
  return isCrossing(entity) ? Rejection{Rejection::Cause::Crossing}
                            : whyCannotAttackFromHere(entity);
}

NodeStatus Attack::update(Entity& entity, Memory& latestPhase) const {
  const AttackComponent* running = entity.get<AttackerComponent>().running();
  const bool isOurs = running != nullptr && (name_.empty() ? running->spec().event == event_
                                                           : running->comboName() == name_);
  AttackPhase phase = isOurs ? running->phase() : AttackPhase::Idle;
  // Between two blows of a combo, the attack has begun all the same.
  phase = phase == AttackPhase::Claim && running->isFollowUp() ? AttackPhase::Windup : phase;
  const auto before =
      static_cast<AttackPhase>(std::exchange(latestPhase, static_cast<Memory>(phase)));
  show(entity);
  // A claim that is lost to a thief is no failure: the leaf goes on waiting for its turn.
  if (phase == AttackPhase::Idle && before > AttackPhase::Claim) {
    return before == AttackPhase::Recovery ? NodeStatus::Success : NodeStatus::Failure;
  }
  if (phase == AttackPhase::Idle ? !canStart(entity)
                                 : static_cast<bool>(whyCannotAttackFromHere(entity))) {
    return phase == AttackPhase::Idle ? NodeStatus::Failure : NodeStatus::Running;
  }
  const Entity& target = *entity.get<PerceptionComponent>().target();
  PhysicsMovementComponent& movement = steer(entity);
  if (!keepPost(entity)) {
    movement.standFacing(target.position());
  }
  if (name_.empty()) {
    entity.events().trigger(Event<AttackRequest>{event_}, {target.id()});
  } else {
    findAttackNamed(entity, name_)->ask();
  }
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
