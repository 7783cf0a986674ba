#include "components/perception/PerceptionComponent.hpp"

#include "ai/tokens/TokenCondition.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void PerceptionComponent::create() {
  const auto* movement = entity().find<PhysicsMovementComponent>();
  flies_ = movement != nullptr && movement->settings().flies;
}

void PerceptionComponent::update(Phase /*phase*/) {
  hasLooked_ = false;
  target_ = livingHero(scene());
  if (target_ != nullptr) {
    const Vec2 foot = entity().position();
    distance_ =
        anabasis::distance(foot, flies_ ? target_->bounds().nearestTo(foot) : target_->position());
  }
}

std::optional<Vec2> PerceptionComponent::visiblePoint() const {
  if (target_ == nullptr) {
    return std::nullopt;
  }
  if (!hasLooked_) {
    hasLooked_ = true;
    seen_.reset();
    for (const Vec2 point : {target_->centre(), target_->ahead({0.0F, target_->size().y * 0.9F})}) {
      if (!seen_ && scene().physics().lineIsClear(eye(), point)) {
        seen_ = point;
      }
    }
  }
  return seen_;
}

Vec2 PerceptionComponent::eye() const {
  return entity().ahead({0.0F, entity().size().y * 0.7F});
}

Rejection PerceptionComponent::whyCannotSee() const {
  return Rejection::unless(hasLineOfSight(), target_ != nullptr ? Rejection::Cause::NoLineOfSight
                                                                : Rejection::Cause::NoTarget);
}

Rejection PerceptionComponent::whyNotInView(float range) const {
  const Rejection far = whyOutOfRange(range);
  return far ? far : whyCannotSee();
}

Rejection PerceptionComponent::whyNoFairShot() const {
  if (target_ != nullptr && !fairZoneAround(target_->centre()).contains(entity().centre())) {
    return {Rejection::Cause::OutsideFairZone};
  }
  return whyCannotSee();
}

Rejection PerceptionComponent::whyCannotAttackFromHere(float range) const {
  const Rejection far = whyOutOfRange(range);
  return far ? far : whyNoFairShot();
}

}  // namespace anabasis
