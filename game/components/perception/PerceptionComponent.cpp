#include "components/perception/PerceptionComponent.hpp"

#include <algorithm>

#include "ai/tokens/TokenCondition.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void PerceptionComponent::create() {
  const auto* movement = entity().find<PhysicsMovementComponent>();
  flies_ = movement != nullptr && movement->settings().flies;
  entity().events().on(events::struck, [this] { alert(); });
}

void PerceptionComponent::alert() {
  constexpr Ticks lasts = toTicks(6.0F);
  // In tiles: a step back does not lose it.
  constexpr float margin = 4.0F;
  alertUntil_ = time().now() + lasts;
  alertRange_ = distance_ + margin;
}

float PerceptionComponent::noticeRange(bool isTracking) const {
  constexpr float anyDistance = 300.0F;
  if (lockedOn_) {
    return anyDistance;
  }
  const float usual = isTracking ? settings_.giveUp : settings_.view;
  return time().reached(alertUntil_) ? usual : std::max(usual, alertRange_);
}

void PerceptionComponent::update(Phase /*phase*/) {
  hasLooked_ = false;
  sensedAt_ = time().now();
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
    seen_ = visiblePointFrom(entity().position(), *target_);
  }
  return seen_;
}

std::optional<Vec2> PerceptionComponent::visiblePointFrom(Vec2 foot, const Entity& target) const {
  const Vec2 from = foot + (eye() - entity().position());
  for (const Vec2 point : {target.centre(), target.ahead({0.0F, target.size().y * 0.9F})}) {
    if (!scene().physics().castRay(
            from, point, settings_.throughCracks ? RayStops::AtOpaque : RayStops::AtSolid)) {
      return point;
    }
  }
  return std::nullopt;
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

Rejection PerceptionComponent::whyOutsideFairZone() const {
  return Rejection::unless(
      target_ == nullptr || fairZoneAround(target_->centre()).contains(entity().centre()),
      Rejection::Cause::OutsideFairZone);
}

Rejection PerceptionComponent::whyNoFairShot() const {
  const Rejection outside = whyOutsideFairZone();
  return outside ? outside : whyCannotSee();
}

Rejection PerceptionComponent::whyCannotAttackFromHere(float range) const {
  const Rejection far = whyOutOfRange(range);
  return far ? far : whyNoFairShot();
}

}  // namespace anabasis
