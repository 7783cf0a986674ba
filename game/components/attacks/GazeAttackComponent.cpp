#include "components/attacks/GazeAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"

namespace anabasis {

void GazeAttackComponent::testHit(Entity& target) {
  const Vec2 eyes = muzzleOf(entity(), settings_.muzzle);
  const Vec2 axis = directionOfAim(entity(), eyes, aim());
  const float along = dot(target.centre() - eyes, axis);
  const Vec2 onAxis = eyes + axis * std::clamp(along, 0.0F, reach());
  const float halfWidth = along <= reach() ? settings_.spread / 2 * along / reach() : 0.0F;
  const bool inCone = withinRange(distance(onAxis, target.bounds().nearestTo(onAxis)), halfWidth);
  const bool meetsHerEyes = target.facing() == opposite(entity().facing());
  if (inCone && meetsHerEyes && perception().hasLineOfSight()) {
    Hit hit = makeHit();
    hit.petrifies = settings_.petrifies;
    hit.reflectsAs = reflectedLight;
    if (deliver(target, hit) == HitResult::Parried && settings_.backfires > 0) {
      attacker().petrify(settings_.backfires);
    }
  }
}

void GazeAttackComponent::warn(Appearance& appearance, Warning base) const {
  base.shape = Warning::Shape::Gaze;
  base.from = muzzleOf(entity(), settings_.muzzle);
  base.to = base.from + directionOfAim(entity(), base.from, aim()) * reach();
  base.width = settings_.spread;
  appearance.warnings.push_back(base);
}

}  // namespace anabasis
