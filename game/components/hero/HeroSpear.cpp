#include "components/hero/HeroSpear.hpp"

#include <algorithm>
#include <array>

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

/// The part of a thrust during which the point is out.
constexpr float pointOutFrom = 0.15F;
constexpr float pointOutUntil = 0.5F;
/// A press this long before the spear is ready still counts.
constexpr Ticks thrustBuffer = 10;

}  // namespace

void HeroSpear::create() {
  struck_.reserve(32);
  entity().events().on(events::restored, [this] { endsAt_ = pressedAt_ = longAgo; });
}

void HeroSpear::update(Phase phase) {
  if (phase == Phase::Attacks) {
    heedControls();
  } else if (hitBox()) {
    strikeTargets();
  }
}

std::optional<Box> HeroSpear::hitBox() const {
  return isCommitted() && progress() >= pointOutFrom ? std::optional{area()} : std::nullopt;
}

void HeroSpear::heedControls() {
  const auto& controls = entity().get<HeroControls>();
  if (controls.pressed(Button::Attack)) {
    pressedAt_ = time().now();
  }
  if (!controls.hasControl() || isDashing(entity()) || entity().get<HeroClimb>().isActive()) {
    endsAt_ = longAgo;
  } else if (!isThrusting() && time().since(pressedAt_) <= thrustBuffer) {
    begin();
  }
}

void HeroSpear::begin() {
  const auto& controls = entity().get<HeroControls>();
  const bool wasForward = aim_ == Aim::Forward;
  aim_ = controls.vertical() > 0 ? Aim::Up : Aim::Forward;
  if (controls.vertical() < 0 && !entity().get<PhysicsComponent>().isGrounded()) {
    aim_ = Aim::Down;
  }
  const bool chains =
      wasForward && aim_ == Aim::Forward && time().since(endsAt_) <= settings_.chainWindow;
  link_ = chains ? (link_ + 1) % settings_.chain.size() : 0;
  endsAt_ = time().now() + settings_.chain[link_].duration;
  pressedAt_ = longAgo;
  bounced_ = false;
  struck_.clear();
  entity().face(facingOf(controls.horizontal(), entity().facing()));
  entity().cue("thrust", link_ == 2 ? "heavy" : "");
}

float HeroSpear::progress() const {
  return 1.0F - fractionOf(endsAt_ - time().now(), settings_.chain[link_].duration);
}

bool HeroSpear::isCommitted() const {
  return isThrusting() && progress() <= pointOutUntil;
}

Box HeroSpear::area() const {
  const Entity& hero = entity();
  const float height = hero.size().y;
  switch (aim_) {
    case Aim::Up:
      return Box::standingAt(hero.ahead({0.0F, height * 0.8F}), {1.4F, settings_.reach});
    case Aim::Down:
      return Box::spanning(hero.ahead({-0.6F, 0.4F}), hero.ahead({0.6F, -settings_.reach * 0.6F}));
    default:
      return Box::spanning(hero.ahead({0.0F, 0.3F}), hero.ahead({settings_.reach, height}));
  }
}

void HeroSpear::strikeTargets() {
  const Box point = area();
  const SpearSettings::Thrust& thrust = settings_.chain[link_];
  const int damage =
      thrust.damage + entity().get<InventoryComponent>().bonus(&ItemSpec::spearDamage);
  for (const Entity* other : scene().entities()) {
    if (other == &entity() || !point.overlaps(other->bounds()) ||
        std::ranges::count(struck_, other->id()) > 0) {
      continue;
    }
    HealthComponent* health = livingHealthOf(*other);
    const Vec2 nearest = other->bounds().grown(-0.05F).nearestTo(entity().centre());
    if (health != nullptr && scene().physics().lineIsClear(entity().centre(), nearest)) {
      struck_.push_back(other->id());
      health->receive({entity().label(), "spear", damage, entity().facing(),
                       aim_ == Aim::Forward ? thrust.knockback : 0.0F});
    }
  }
  // Spikes fill the lower half of their cell.
  const Box tip{point.min + Vec2{0.0F, 0.5F}, point.max};
  if (aim_ == Aim::Down && !bounced_ &&
      (!struck_.empty() || scene().physics().map().touches(tip, Tile::Spikes))) {
    bounced_ = true;
    entity().cueAt({entity().position().x, point.min.y}, "bounce");
    entity().events().trigger(events::bounced);
  }
}

Name HeroSpear::clip() const {
  static constexpr std::array<Name, 3> chainClips{"thrust1", "thrust2", "thrust3"};
  if (aim_ == Aim::Forward) {
    return chainClips.at(link_);
  }
  return aim_ == Aim::Up ? "thrustUp" : "thrustDown";
}

void HeroSpear::describe(Appearance& appearance) const {
  if (isThrusting()) {
    appearance.overlay = {clip(), progress()};
  }
}

}  // namespace anabasis
