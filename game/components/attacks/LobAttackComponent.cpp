#include "components/attacks/LobAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/combat/SpinningRenderComponent.hpp"

namespace anabasis {

Vec2 LobAttackComponent::aimAt(const Entity& target) const {
  return groundUnder(scene(), target.position());
}

Entity& LobAttackComponent::throwMissile(const std::optional<Hit>& hit) {
  const Vec2 muzzle = muzzleOf(entity(), settings_.muzzle);
  Entity& missile =
      launch(scene(), projectile().name, muzzle, {settings_.diameter, settings_.diameter},
             {.velocity = lobVelocity(muzzle, aim(), settings_.gravity, settings_.flightTime),
              .gravity = settings_.gravity,
              .lifetime = settings_.flightTime + 2 * ticksPerSecond,
              .hit = hit,
              .splash = settings_.splash,
              .landing = aim()});
  missile.add<SpinningRenderComponent>(settings_.spin);
  return missile;
}

void LobAttackComponent::warn(Appearance& appearance, Warning base) const {
  // From the throw on, the missile shows the mark.
  if (!base.striking) {
    base.shape = Warning::Shape::Mark;
    base.from = entity().ahead(settings_.muzzle);
    base.to = aim();
    base.width = 2 * settings_.splash;
    appearance.warnings.push_back(base);
  }
}

}  // namespace anabasis
