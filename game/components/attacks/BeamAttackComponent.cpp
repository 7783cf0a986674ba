#include "components/attacks/BeamAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"

namespace anabasis {

Vec2 BeamAttackComponent::start() const {
  return muzzleOf(entity(), settings_.muzzle);
}

Vec2 BeamAttackComponent::end() const {
  return endOfLine(entity(), start(), aim(), settings_.length);
}

void BeamAttackComponent::testHit(Entity& target) {
  if (target.bounds().grown(settings_.width / 2).entryOf(start(), end())) {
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

}  // namespace anabasis
