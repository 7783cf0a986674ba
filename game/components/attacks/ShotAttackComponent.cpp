#include "components/attacks/ShotAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

constexpr Vec2 shotSize{0.2F, 0.2F};

}  // namespace

void ShotAttackComponent::beginStrike() {
  const Vec2 muzzle = muzzleOf(entity(), settings_.muzzle);
  launch(scene(), projectile().name, muzzle, shotSize,
         {.velocity = directionOfAim(entity(), muzzle, aim()) * settings_.speed,
          .lifetime = toTicks(carry() / settings_.speed),
          .hit = makeHit()});
}

void ShotAttackComponent::warn(Appearance& appearance, Warning base) const {
  appearance.aimAt = aim();
  if (!base.striking) {
    base.shape = Warning::Shape::Shot;
    base.size = shotSize;
    base.speed = settings_.speed;
    base.from = muzzleOf(entity(), settings_.muzzle);
    base.to = endOfLine(entity(), base.from, aim(), carry());
    appearance.warnings.push_back(base);
  }
}

bool ShotAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  return pointInLineOfFire(muzzleFacing(entity(), foot, settings_.muzzle, target), target)
      .has_value();
}

Vec2 ShotAttackComponent::aimAt(const Entity& target) const {
  return pointInLineOfFire(muzzleOf(entity(), settings_.muzzle), target).value_or(target.centre());
}

}  // namespace anabasis
