#include "components/attacks/MeleeAttackComponent.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

void MeleeAttackComponent::create() {
  AttackComponent::create();
  entity().events().on(events::windupBegan, [this] {
    if (isRunning()) {
      turn_ = (turn_ + 1) % settings_.blows.size();
    }
  });
}

Box MeleeAttackComponent::area(float further) const {
  const float reach = settings_.reach.value_or(spec().range) + further;
  const MeleeSettings::Blow& blow = settings_.blows[turn_];
  return Box::spanning(entity().ahead({-settings_.behind, blow.low}),
                       entity().ahead({reach, blow.high}));
}

void MeleeAttackComponent::continueStrike() {
  if (settings_.lunge > 0.0F) {
    const float speed = settings_.lunge / toSeconds(std::max(spec().strike, 1));
    movement().drive({sign(entity().facing()) * speed, 0.0F});
  }
}

void MeleeAttackComponent::testHit(Entity& target) {
  if (area(0.0F).overlaps(target.bounds()) && canReach(target, entity().position())) {
    Hit hit = makeHit();
    if (settings_.behind > 0.0F) {
      hit.direction = facingOf(target.position().x - entity().position().x, hit.direction);
    }
    deliver(target, hit);
  }
}

void MeleeAttackComponent::warn(Appearance& appearance, Warning base) const {
  const Box box = area(base.striking ? 0.0F : settings_.lunge);
  base.shape = Warning::Shape::Blow;
  base.from = box.min;
  base.to = box.max;
  appearance.warnings.push_back(base);
}

bool MeleeAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  return scene().physics().lineIsClear(foot + Vec2{0.0F, entity().size().y / 2}, target.centre());
}

}  // namespace anabasis
