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
  const auto endTowards = [this](Facing side) {
    const Vec2 foot = entity().position();
    if (settings_.forwardOnly && side != entity().facing()) {
      return foot;
    }
    // A wave breaks on the first wall that its middle meets.
    const Vec2 from = foot + Vec2{0.0F, settings_.height / 2};
    const Vec2 to = from + Vec2{sign(side) * settings_.reach, 0.0F};
    const std::optional<RayHit> wall = scene().physics().castRay(from, to);
    return Vec2{wall ? wall->point.x : to.x, foot.y};
  };
  base.from = endTowards(Facing::Left);
  base.to = endTowards(Facing::Right);
  appearance.warnings.push_back(base);
}

bool ShockwaveAttackComponent::canReach(const Entity& target, Vec2 foot) const {
  // The wave runs to under a target who is in the air, since he may come down on it.
  const Vec2 from = foot + Vec2{0.0F, settings_.height / 2};
  return scene().physics().lineIsClear(from, {target.position().x, from.y}) &&
         AttackComponent::canReach(target, foot);
}

}  // namespace anabasis
