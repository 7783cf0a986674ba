#include "components/attacks/ShotAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

Vec2 ShotAttackComponent::aimOf(int shot, Vec2 muzzle) const {
  const Vec2 way = directionOfAim(entity(), muzzle, aim());
  const float place = static_cast<float>(shot) - static_cast<float>(settings_.count - 1) / 2;
  return aim() + Vec2{-way.y, way.x} * (place * settings_.spread);
}

void ShotAttackComponent::beginStrike() {
  const Vec2 muzzle = muzzleOf(entity(), settings_.muzzle);
  for (int shot = 0; shot < settings_.count; ++shot) {
    launch(scene(), projectile().name, muzzle, settings_.size,
           {.velocity = directionOfAim(entity(), muzzle, aimOf(shot, muzzle)) * settings_.speed,
            .lifetime = toTicks(carry() / settings_.speed),
            .hit = makeHit()});
  }
}

void ShotAttackComponent::warn(Appearance& appearance, Warning base) const {
  appearance.aimAt = aim();
  for (int shot = 0; shot < settings_.count && !base.striking; ++shot) {
    base.shape = Warning::Shape::Shot;
    base.size = settings_.size;
    base.speed = settings_.speed;
    base.from = muzzleOf(entity(), settings_.muzzle);
    base.to = endOfLine(entity(), base.from, aimOf(shot, base.from), carry());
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
