#include "components/tasks/PerceptionComponent.hpp"

#include "components/combat/HealthComponent.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void PerceptionComponent::create() {
  const auto* movement = entity().find<PhysicsMovementComponent>();
  flies_ = movement != nullptr && movement->settings().flies;
}

void PerceptionComponent::update(Phase /*phase*/) {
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
  if (lookedAt_ != time().now()) {
    lookedAt_ = time().now();
    seen_.reset();
    // It looks from the height of a drawn bow, so that what it sees it can also shoot.
    const Vec2 chest = entity().ahead({0.0F, entity().size().y * 0.7F});
    for (const Vec2 point : {target_->centre(), target_->ahead({0.0F, target_->size().y * 0.9F})}) {
      if (!seen_ && scene().physics().lineIsClear(chest, point)) {
        seen_ = point;
      }
    }
  }
  return seen_;
}

}  // namespace anabasis
