#include "components/combat/AttackerComponent.hpp"

#include <algorithm>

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
  isStone_ = false;
  cancelRunning();
}

void AttackerComponent::petrify(Ticks duration) {
  stagger(duration);
  isStone_ = true;
  entity().cue("petrify");
}

const AttackComponent* AttackerComponent::crowdAttack() const {
  // In tiles.
  constexpr float closeRange = 4.0F;
  const auto found = std::ranges::find_if(attacks_, [this](const AttackComponent* attack) {
    return movement_->settings().flies || attack->spec().range <= closeRange;
  });
  return joinsCrowds_ && found != attacks_.end() ? *found : nullptr;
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
    appearance.petrified = isStone_ && alive_;
  }
}

}  // namespace anabasis
