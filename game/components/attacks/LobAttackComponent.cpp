#include "components/attacks/LobAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/combat/SpinningRenderComponent.hpp"
#include "components/health/Reach.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

/// Each is a small lob with a mark of its own.
void throwShards(const Entity& missile, Vec2 point, int count, const Hit& hit) {
  // In tiles and seconds.
  constexpr float spacing = 2.6F;
  constexpr float gravity = 36.0F;
  constexpr float diameter = 0.5F;
  constexpr Ticks flight = toTicks(0.9F);
  const Vec2 from = point + Vec2{0.0F, 0.1F};
  for (int shard = -count; shard <= count; ++shard) {
    const Vec2 spot = from + Vec2{spacing * static_cast<float>(shard), 0.3F};
    if (shard != 0 && missile.scene().physics().lineIsClear(from, spot)) {
      const Vec2 landing = groundUnder(missile.scene(), spot);
      launch(missile.scene(), "shard", from, {diameter, diameter},
             {.velocity = lobVelocity(from, landing, gravity, flight),
              .gravity = gravity,
              .lifetime = 2 * flight,
              .hit = hit,
              .splash = diameter,
              .landing = landing})
          .add<SpinningRenderComponent>(9.0F);
    }
  }
}

}  // namespace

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
  if (hit && settings_.shards > 0) {
    missile.events().on(events::impact,
                        [&missile, count = settings_.shards, hit = *hit](Vec2 point) {
                          throwShards(missile, point, count, hit);
                        });
  }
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

bool LobAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  constexpr int segments = 8;
  if (!AttackComponent::canReach(target, foot)) {
    return false;
  }
  const Vec2 muzzle = muzzleFacing(entity(), foot, settings_.muzzle, target);
  const Vec2 landing = aimAt(target);
  const Vec2 velocity = lobVelocity(muzzle, landing, settings_.gravity, settings_.flightTime);
  Vec2 last = muzzle;
  for (int segment = 1; segment <= segments; ++segment) {
    const Vec2 next =
        muzzle + ballisticOffset(velocity, settings_.gravity,
                                 toSeconds(settings_.flightTime) * fractionOf(segment, segments));
    if (const std::optional<RayHit> rock = scene().physics().castRay(last, next)) {
      const Vec2 burst = lerp(last, rock->point, 0.99F);
      return distance(burst, landing) < 0.5F || burstReaches(burst, settings_.splash, target);
    }
    last = next;
  }
  return true;
}

}  // namespace anabasis
