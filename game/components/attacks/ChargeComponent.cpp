#include "components/attacks/ChargeComponent.hpp"

namespace anabasis {

AITokenSource* ChargeComponent::sourceIfEager() const {
  const bool eager = !isRunning() && !isCoolingDown() && !attacker().isStaggered() &&
                     perception().targetWithin(spec().range) && perception().hasLineOfSight();
  return eager ? tokenSource() : nullptr;
}

bool ChargeComponent::isReady() const {
  AITokenSource* source = sourceIfEager();
  return source != nullptr && isEligible() && holder().canAcquire(*source, spec().tag);
}

void ChargeComponent::startCharge(Vec2 position) {
  if (isReady()) {
    entity().faceTowards(position);
    request();
  }
}

void ChargeComponent::update(Phase phase) {
  RushAttackComponent::update(phase);
  // Its task does not run while it waits, so it keeps its own place in the line.
  if (phase == Phase::Attacks && attacker().isAlive()) {
    if (AITokenSource* source = sourceIfEager()) {
      holder().wait(*source, spec().tag);
    }
  }
}

}  // namespace anabasis
