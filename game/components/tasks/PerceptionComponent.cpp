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

bool PerceptionComponent::hasLineOfSight() const {
  if (target_ == nullptr) {
    return false;
  }
  if (lookedAt_ != time().now()) {
    lookedAt_ = time().now();
    const auto eyeOf = [](const Entity& who) { return who.ahead({0.0F, who.size().y * 0.85F}); };
    const PhysicsWorld& physics = scene().physics();
    inSight_ = physics.lineIsClear(eyeOf(entity()), target_->centre()) ||
               physics.lineIsClear(eyeOf(entity()), eyeOf(*target_));
  }
  return inSight_;
}

}  // namespace anabasis
