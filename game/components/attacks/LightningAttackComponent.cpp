#include "components/attacks/LightningAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/health/Reach.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

Vec2 LightningAttackComponent::aimAt(const Entity& target) const {
  return groundUnder(scene(), target.position());
}

std::optional<Box> LightningAttackComponent::columnOf(const LightningSettings::Bolt& bolt) const {
  constexpr float skyHeight = 14.0F;
  const PhysicsWorld& physics = scene().physics();
  const Vec2 centre = aim() + Vec2{0.0F, 0.5F};
  const Vec2 spot = centre + Vec2{bolt.offset * sign(entity().facing()), 0.0F};
  if (!physics.lineIsClear(centre, spot)) {
    return std::nullopt;
  }
  const Vec2 ground = groundUnder(scene(), spot);
  const std::optional<RayHit> roof = physics.castRay(spot, spot + Vec2{0.0F, skyHeight});
  return Box::standingAt(ground, {settings_.width, roof ? roof->point.y - ground.y : skyHeight});
}

Ticks LightningAttackComponent::ageOf(const LightningSettings::Bolt& bolt) const {
  return ticksInPhase() - bolt.delay - (phase() == AttackPhase::Windup ? spec().windup : 0);
}

void LightningAttackComponent::continueStrike() {
  for (const LightningSettings::Bolt& bolt : settings_.bolts) {
    if (const auto column = ageOf(bolt) == 0 ? columnOf(bolt) : std::nullopt) {
      entity().cueAt({column->centre().x, column->min.y}, "impact", spec().name);
    }
  }
}

void LightningAttackComponent::testHit(Entity& target) {
  for (const LightningSettings::Bolt& bolt : settings_.bolts) {
    const bool flashing = ageOf(bolt) >= 0 && ageOf(bolt) < LightningSettings::flash;
    const std::optional<Box> column = flashing ? columnOf(bolt) : std::nullopt;
    if (column && column->overlaps(target.bounds()) &&
        hasClearLine({column->centre().x, column->grown(-0.05F).nearestTo(target.centre()).y},
                     target)) {
      deliver(target, makeHit());
      return;
    }
  }
}

void LightningAttackComponent::warn(Appearance& appearance, Warning base) const {
  for (const LightningSettings::Bolt& bolt : settings_.bolts) {
    const Ticks age = ageOf(bolt);
    const std::optional<Box> column = columnOf(bolt);
    if (!column || age > LightningSettings::flash) {
      continue;
    }
    const Ticks warning = spec().windup + bolt.delay;
    base.shape = Warning::Shape::Bolt;
    base.from = {column->centre().x, column->max.y};
    base.to = {column->centre().x, column->min.y};
    base.width = settings_.width;
    base.striking = age > 0;
    base.duration = LightningSettings::flash;
    base.ticksLeft = (base.striking ? base.duration : 0) - age;
    base.progress = base.striking ? fractionOf(age, LightningSettings::flash)
                                  : fractionOf(warning + age, warning);
    appearance.warnings.push_back(base);
  }
}

}  // namespace anabasis
