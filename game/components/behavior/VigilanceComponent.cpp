#include "components/behavior/VigilanceComponent.hpp"

#include "components/health/HealthComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void VigilanceComponent::create() {
  perception_ = &entity().get<PerceptionComponent>();
  post_ = lastKnown_ = entity().position();
  entity().events().on(events::struck, [this] {
    if (const Entity* hero = livingHero(scene())) {
      alert(hero->position());
    }
  });
}

void VigilanceComponent::update(Phase /*phase*/) {
  alarmIsRaised_ = alarmIsRaised_ && isAlert();

  const Entity* enemy = perception_->target();
  seesEnemy_ = perception_->targetWithin(perception_->noticeRange(isAlert())) &&
               (isAlert() || perception_->isLockedOn() || isWatching(enemy->position())) &&
               perception_->hasLineOfSight();
  if (seesEnemy_) {
    alert(enemy->position());
  }
}

bool VigilanceComponent::isWatching(Vec2 point) const {
  const Vec2 offset = point - entity().position();
  return offset.x * sign(entity().facing()) >= 0.0F &&
         withinRange(std::abs(offset.y), settings_.overlooks);
}

void VigilanceComponent::alert(Vec2 enemy) {
  lastKnown_ = enemy;
  alertedAt_ = time().now();
}

void VigilanceComponent::callAllies() {
  alarmIsRaised_ = true;
  allies_ = 0;
  scene().forEach<VigilanceComponent>([this](VigilanceComponent& ally) {
    if (&ally != this &&
        withinRange(distance(ally.entity().position(), entity().position()), settings_.voice)) {
      ally.alert(lastKnown_);
      ally.alarmIsRaised_ = true;
      ++allies_;
    }
  });
}

}  // namespace anabasis
