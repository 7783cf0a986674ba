#include "components/attacks/BeamAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/health/Reach.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

Vec2 BeamAttackComponent::start() const {
  return muzzleOf(entity(), settings_.muzzle);
}

Vec2 BeamAttackComponent::aimAfter(float progress) const {
  return aim() + Vec2{sign(entity().facing()) * settings_.sweep * (progress - 0.5F), 0.0F};
}

Vec2 BeamAttackComponent::endAfter(float progress) const {
  return endOfLine(entity(), start(), aimAfter(progress), settings_.length);
}

float BeamAttackComponent::sweptSoFar() const {
  return phase() == AttackPhase::Strike ? fractionOf(ticksInPhase(), durationOf(phase())) : 0.0F;
}

void BeamAttackComponent::testHit(Entity& target) {
  const Vec2 from = start();
  const Vec2 to = endAfter(sweptSoFar());
  const std::optional<float> entry = target.bounds().grown(settings_.width / 2).entryOf(from, to);
  if (entry && hasClearLine(lerp(from, to, *entry * 0.99F), target)) {
    Hit hit = makeHit();
    hit.reflectsAs = reflectedLight;
    deliver(target, hit);
  }
}

void BeamAttackComponent::warn(Appearance& appearance, Warning base) const {
  appearance.aimAt = aimAfter(sweptSoFar());
  base.shape = Warning::Shape::Beam;
  base.from = start();
  base.to = endAfter(sweptSoFar());
  if (settings_.sweep != 0.0F) {
    base.sweepsTo = endAfter(1.0F);
  }
  base.width = settings_.width;
  appearance.warnings.push_back(base);
}

bool BeamAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  return pointInLineOfFire(muzzleFacing(entity(), foot, settings_.muzzle, target), target)
      .has_value();
}

Vec2 BeamAttackComponent::aimAt(const Entity& target) const {
  if (settings_.sweep != 0.0F) {
    return groundUnder(scene(), target.position());
  }
  return pointInLineOfFire(muzzleOf(entity(), settings_.muzzle), target).value_or(target.centre());
}

}  // namespace anabasis
