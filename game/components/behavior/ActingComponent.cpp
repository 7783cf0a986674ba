#include "components/behavior/ActingComponent.hpp"

#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void ActingComponent::create() {
  movement_ = &entity().get<PhysicsMovementComponent>();
  physics_ = &entity().get<PhysicsComponent>();
  entity().events().on(events::died, [this] { criedAt_ = longAgo; });
}

void ActingComponent::show(const Name& moving, const ClipChoice& standing) {
  moving_ = moving;
  standing_ = standing;
  shownAt_ = time().now();
}

void ActingComponent::cry(std::string_view words) {
  words_ = words;
  criedAt_ = time().now();
}

void ActingComponent::describe(Appearance& appearance) const {
  constexpr Ticks lingers = 3;
  if (time().since(shownAt_) <= lingers &&
      (physics_->isGrounded() || movement_->settings().flies)) {
    const bool moves = !moving_.empty() && movement_->isMoving();
    const ClipChoice pose = moves ? ClipChoice{moving_} : standing_;
    appearance.offer(PoseRank::Gait, pose.clip, pose.progress);
  }
  if (time().since(criedAt_) <= cryLasts_) {
    appearance.speech = words_;
  }
}

}  // namespace anabasis
