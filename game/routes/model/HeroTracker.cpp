#include "routes/model/HeroTracker.hpp"

#include <algorithm>
#include <cmath>

#include "components/hero/rules/HeroArms.hpp"

namespace anabasis::routes {
namespace {

bool isAgainstAWall(HeroModel hero) {
  return !hero.slide(std::copysign(0.05F, hero.speed));
}

}  // namespace

bool HeroTracker::observe(const View& view) {
  const ActorView& hero = *view.find(view.hero.id);
  const Ticks now = view.tally.ticks;
  const bool asExpected = model_.now == now && fits(hero);
  model_.foot = hero.position;
  model_.grounded = view.hero.grounded;
  model_.mayGlide = view.hero.abilities.glides;
  if (!asExpected) {
    startAfresh(hero, view.hero.move, now);
  }
  model_.facing = sign(hero.facing);
  noteArms(view.hero);
  model_.harmed = false;
  model_.trodden = {};
  model_.platform = none;
  if (model_.grounded) {
    model_.findPlatform();
  }
  seenAt_ = now;
  return asExpected;
}

bool HeroTracker::fits(const ActorView& hero) const {
  // In tiles, and in tiles a second.
  constexpr float nearEnough = 0.06F;
  constexpr float fastEnough = 0.6F;
  const float speed = hero.appearance.velocity.x;
  const bool speedIsHidden = model_.climbing || model_.now <= model_.dashEndsAt || model_.blocked ||
                             isAgainstAWall(model_);
  return distance(hero.position, model_.foot) < nearEnough &&
         (speedIsHidden || std::abs(speed - model_.speed) < fastEnough);
}

void HeroTracker::startAfresh(const ActorView& hero, const HeroMoveView& move, Ticks now) {
  const HeroMoves& moves = model_.level->hero;
  const Vec2 velocity = hero.appearance.velocity;

  if (model_.now != now) {
    // Somebody else has had the keys.
    model_.held = {Button::Jump, Button::Dash};
    model_.jumpPressedAt = model_.thrustPressedAt = longAgo;
    model_.takeOffY.reset();
    model_.airJumpsUsed = model_.grounded ? 0 : model_.airJumpsUsed;
  }
  noteDash(move, now);
  model_.drift = move.drift;
  model_.carrier = model_.now == now && move.drift != 0.0F ? model_.carrier : none;
  model_.now = now;
  if (velocity.x != 0 || !isAgainstAWall(model_)) {
    model_.speed = std::clamp(velocity.x, -moves.runSpeed, moves.runSpeed);
  }
  // The view gives the mean speed of the tick.
  model_.gliding = move.gliding;
  const float lost =
      move.gliding ? 0.0F
                   : moves.arc.gravity(velocity.y, model_.takeOffY.has_value()) * secondsPerTick;
  model_.rise = model_.grounded ? 0.0F : std::max(velocity.y - lost / 2, -moves.jump.fallSpeed);
  if (model_.grounded || hero.appearance.poseRank == PoseRank::Hurt) {
    model_.takeOffY.reset();
  }
  model_.supportedAt = longAgo;
  model_.dropEndsAt = std::min(model_.dropEndsAt, now);
  model_.climbing = false;
  if (move.mode == HeroMode::Climbing) {
    model_.takeHold(model_.foot.y + 0.05F);
    model_.takeHold(model_.foot.y - 0.05F);
  }
}

void HeroTracker::noteDash(const HeroMoveView& move, Ticks now) {
  const Ticks duration = model_.level->hero.dash.duration;
  if (move.mode == HeroMode::Dashing) {
    model_.dashEndsAt = now + move.dashTicksLeft;
    model_.dashCharged = false;
  } else if (now - seenAt_ > 1) {
    model_.dashEndsAt = now;
    model_.dashCharged = false;
  } else if (model_.dashEndsAt == now - 1 + duration) {
    // The press came to nothing.
    model_.dashEndsAt = longAgo;
    model_.dashCharged = true;
  } else {
    model_.dashEndsAt = std::min(model_.dashEndsAt, now);
  }
  model_.dashCharged = model_.dashCharged || model_.grounded;
}

void HeroTracker::noteArms(const HeroView& hero) {
  model_.javelins = hero.javelins;
  model_.guard = hero.move.guard;
  if (hero.move.thrust) {
    model_.thrust = *hero.move.thrust;
  } else if (hero_rules::isThrusting(model_, model_.now)) {
    model_.thrust.endsAt = longAgo;
  }
  if (hero.move.throwTicksLeft > 0 || hero_rules::isThrowing(model_, model_.now)) {
    model_.throwEndsAt = model_.now + hero.move.throwTicksLeft;
  }
}

}  // namespace anabasis::routes
