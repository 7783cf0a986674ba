#include "components/attacks/ChargeComponent.hpp"

namespace anabasis {

Rejection ChargeComponent::whyNotEager(std::optional<float> distance) const {
  using enum Rejection::Cause;
  if (const Rejection far = whyBeyond(spec().range, distance)) {
    return far;
  }
  if (isFollowUp() || !suitsBossPhase()) {
    return {OtherBossPhase};
  }
  if (isRunning() || attacker().isStaggered()) {
    return {isRunning() ? Busy : Staggered};
  }
  return isCoolingDown() ? Rejection{CoolingDown} : perception().whyCannotSee();
}

Rejection ChargeComponent::whyNotReadyAt(std::optional<float> distance) const {
  if (const Rejection rejection = whyNotEager(distance)) {
    return rejection;
  }
  const Rejection rejection = whyIneligible();
  return rejection ? rejection : whyNoToken();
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
  AITokenSource* source = whyNotEager(perception().targetDistance()) ? nullptr : tokenSource();
  const bool hadItsTurn = hasItsTurn_;
  hasItsTurn_ = source != nullptr && holder().canAcquire(*source, spec().tag);
  if (source != nullptr && !(hadItsTurn && hasItsTurn_)) {
    holder().wait(*source, spec().tag);
  }
}

}  // namespace anabasis
