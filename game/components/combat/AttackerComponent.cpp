#include "components/combat/AttackerComponent.hpp"

#include "components/combat/AttackComponent.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void AttackerComponent::create() {
  movement_ = &entity().get<PhysicsMovementComponent>();
  entity().events().on(events::died, [this] {
    alive_ = false;
    cancelRunning();
  });
}

void AttackerComponent::stagger(Ticks duration) {
  staggerEndsAt_ = time().now() + duration;
  cancelRunning();
}

void AttackerComponent::reset() {
  staggerEndsAt_ = longAgo;
  cancelRunning();
  for (AttackComponent* attack : attacks_) {
    attack->readyAt_ = longAgo;
  }
}

void AttackerComponent::setRunning(AttackComponent* attack) {
  running_ = attack;
  updateRoots();
}

void AttackerComponent::cancelRunning() {
  if (running_ != nullptr) {
    running_->cancel(AttackComponent::Cooldown::Start);
  }
  updateRoots();
}

void AttackerComponent::describe(Appearance& appearance) const {
  if (isStaggered()) {
    appearance.offer(PoseRank::Stagger, "stagger");
  }
}

}  // namespace anabasis
