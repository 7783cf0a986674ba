#include "components/attacks/BeamAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/health/Reach.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

Vec2 BeamAttackComponent::start() const {
  return muzzleOf(entity(), settings_.muzzle);
}

Vec2 BeamAttackComponent::end() const {
  return endOfLine(entity(), start(), aim(), settings_.length);
}

void BeamAttackComponent::testHit(Entity& target) {
  const Vec2 from = start();
  const Vec2 to = end();
  const std::optional<float> entry = target.bounds().grown(settings_.width / 2).entryOf(from, to);
  if (entry && hasClearLine(lerp(from, to, *entry * 0.99F), target)) {
    deliver(target, makeHit());
  }
}

void BeamAttackComponent::warn(Appearance& appearance, Warning base) const {
  appearance.aimAt = aim();
  base.shape = Warning::Shape::Beam;
  base.from = start();
  base.to = end();
  base.width = settings_.width;
  appearance.warnings.push_back(base);
}

bool BeamAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  return pointInLineOfFire(muzzleFacing(entity(), foot, settings_.muzzle, target), target)
      .has_value();
}

Vec2 BeamAttackComponent::aimAt(const Entity& target) const {
  return pointInLineOfFire(muzzleOf(entity(), settings_.muzzle), target).value_or(target.centre());
}

}  // namespace anabasis
