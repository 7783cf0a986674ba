#include "components/attacks/ShockwaveAttackComponent.hpp"

#include "components/combat/ProjectileComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

/// In tiles.
constexpr float waveWidth = 0.6F;

}  // namespace

void ShockwaveAttackComponent::beginStrike() {
  // The forward wave comes first, so it is the one that hits a target underfoot.
  for (const Facing side : {entity().facing(), opposite(entity().facing())}) {
    if (settings_.forwardOnly && side != entity().facing()) {
      continue;
    }
    Hit hit = makeHit();
    hit.direction = side;
    launch(scene(), spec().projectile.empty() ? Name{"shockwave"} : spec().projectile,
           entity().ahead({0.0F, settings_.height / 2}), {waveWidth, settings_.height},
           {.velocity = {sign(side) * settings_.speed, 0.0F},
            .lifetime = toTicks(std::max(settings_.reach - waveWidth / 2, 0.0F) / settings_.speed),
            .hit = hit,
            .hugsGround = true});
  }
}

void ShockwaveAttackComponent::warn(Appearance& appearance, Warning base) const {
  base.shape = Warning::Shape::Ground;
  base.size = {waveWidth, settings_.height};
  base.speed = settings_.speed;
  base.from = entity().position() - Vec2{settings_.reach, 0.0F};
  base.to = entity().position() + Vec2{settings_.reach, 0.0F};
  if (settings_.forwardOnly) {
    (entity().facing() == Facing::Right ? base.from : base.to) = entity().position();
  }
  appearance.warnings.push_back(base);
}

bool ShockwaveAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  // The wave runs to under a target who is in the air, since he may come down on it.
  const Vec2 from = foot + Vec2{0.0F, settings_.height / 2};
  return scene().physics().lineIsClear(from, {target.position().x, from.y}) &&
         AttackComponent::canReach(target, foot);
}

}  // namespace anabasis
