#include "components/hero/HeroSpear.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "components/combat/ProjectileComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "components/hero/rules/HeroArms.hpp"
#include "entities/Appearance.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroSpear::create() {
  motor_ = &entity().get<HeroMotor>();
  struck_.reserve(32);
  entity().events().on(events::restored, [&state = motor_->state()] {
    state.thrust.endsAt = state.thrustPressedAt = longAgo;
  });
}

void HeroSpear::update(Phase phase) {
  if (phase == Phase::Attacks) {
    HeroStep step = motor_->beginStep();
    if (hero_rules::tryThrust(motor_->state(), step, settings_)) {
      bounced_ = sentWave_ = false;
      struck_.clear();
    }
    motor_->endStep(step);
  } else if (const std::optional<Box> point = hitBox()) {
    strikeTargets(*point);
    sendWave();
  }
}

bool HeroSpear::isThrusting() const {
  return hero_rules::isThrusting(motor_->state(), time().now());
}

bool HeroSpear::isCommitted() const {
  return hero_rules::isCommitted(motor_->state(), time().now());
}

float HeroSpear::lengthening() const {
  const int percent = entity().get<InventoryComponent>().bonus(&ItemSpec::spearReach);
  return 1.0F + static_cast<float>(percent) / 100;
}

std::optional<Box> HeroSpear::hitBox() const {
  if (!hero_rules::isPointOut(motor_->state(), time().now())) {
    return std::nullopt;
  }
  const SpearSettings spear{.reach = settings_.reach * lengthening()};
  return hero_rules::thrustArea(motor_->state().thrust.aim, entity().position(), entity().size().y,
                                entity().facing(), spear);
}

void HeroSpear::strikeTargets(const Box& point) {
  // In tiles a second: a shield throws him back.
  constexpr float recoilSpeed = 12.0F;
  bool bounces = false;
  const ThrustAim aim = motor_->state().thrust.aim;
  const SpearSettings::Thrust& thrust = settings_.chain[motor_->state().thrust.link];
  const int damage =
      thrust.damage + entity().get<InventoryComponent>().bonus(&ItemSpec::spearDamage);
  for (const Entity* other : scene().entities()) {
    if (other == &entity() || !point.overlaps(other->bounds()) ||
        std::ranges::count(struck_, other->id()) > 0) {
      continue;
    }
    HealthComponent* health = livingHealthOf(*other);
    const Vec2 nearest = hero_rules::thrustPointOn(other->bounds(), entity().centre());
    if (health != nullptr && scene().physics().lineIsClear(entity().centre(), nearest)) {
      struck_.push_back(other->id());
      const HitResult result =
          health->receive({.source = entity().label(),
                           .cause = "spear",
                           .damage = damage,
                           .direction = entity().facing(),
                           .knockback = aim == ThrustAim::Forward ? thrust.knockback : 0.0F,
                           .fromAbove = aim == ThrustAim::Down});
      bounces = bounces || result != HitResult::Blocked;
      if (result == HitResult::Blocked && aim == ThrustAim::Forward) {
        motor_->state().speed = -sign(entity().facing()) * recoilSpeed;
      }
    }
  }
  // Spikes fill the lower half of their cell.
  const Box tip{point.min + Vec2{0.0F, 0.5F}, point.max};
  if (aim == ThrustAim::Down && !bounced_ &&
      (bounces || scene().physics().map().touches(tip, Tile::Spikes))) {
    bounced_ = true;
    entity().cueAt({entity().position().x, point.min.y}, "bounce");
    entity().events().trigger(events::bounced);
  }
}

void HeroSpear::sendWave() {
  constexpr Vec2 size{0.6F, 1.0F};
  constexpr float speed = 14.0F;
  const HeroState::Thrust& thrust = motor_->state().thrust;
  const int damage = entity().get<InventoryComponent>().bonus(&ItemSpec::waveDamage);
  if (std::exchange(sentWave_, true) || damage == 0 || thrust.aim != ThrustAim::Forward ||
      thrust.link + 1 != settings_.chain.size()) {
    return;
  }
  launch(scene(), "thrust_wave", entity().position() + Vec2{0.0F, size.y / 2}, size,
         {.side = Team::Hero,
          .velocity = {sign(entity().facing()) * speed, 0.0F},
          .lifetime = toTicks(0.6F),
          .hit = Hit{entity().label(), "wave", damage, entity().facing(), 6.0F, false},
          .hugsGround = true});
}

Name HeroSpear::clip() const {
  static constexpr std::array<Name, 3> chainClips{"thrust1", "thrust2", "thrust3"};
  const HeroState::Thrust& thrust = motor_->state().thrust;
  if (thrust.aim == ThrustAim::Forward) {
    return chainClips.at(thrust.link);
  }
  return thrust.aim == ThrustAim::Up ? "thrustUp" : "thrustDown";
}

void HeroSpear::describe(Appearance& appearance) const {
  if (isThrusting()) {
    appearance.overlay = {clip(), hero_rules::thrustProgress(motor_->state(), time().now())};
    appearance.thrustLength = lengthening();
  }
}

void HeroSpear::addTo(StateHash& hash) const {
  const HeroState::Thrust& thrust = motor_->state().thrust;
  hash.add(thrust.endsAt, thrust.link, thrust.aim);
}

}  // namespace anabasis
