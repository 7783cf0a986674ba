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
  if (phase == Phase::Attacks && attacker().isAlive()) {
    keepPlaceInLine();
  }
}

/// Its task does not run while it waits, so it renews its own wait. If its turn comes and no task
/// takes it, it lets the wait lapse, or the token would be kept from everybody behind it.
void ChargeComponent::keepPlaceInLine() {
  AITokenSource* source = sourceIfEager();
  const bool hadItsTurn = hasItsTurn_;
  hasItsTurn_ = source != nullptr && holder().canAcquire(*source, spec().tag);
  if (source != nullptr && !(hadItsTurn && hasItsTurn_)) {
    holder().wait(*source, spec().tag);
  }
}

}  // namespace anabasis
