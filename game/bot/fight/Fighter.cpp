#include "bot/fight/Fighter.hpp"

#include <cmath>

namespace anabasis::bot {
namespace {

/// In tiles, from foot to foot.
constexpr float shieldRange = 3.5F;
constexpr float leapRange = 4.0F;
constexpr float nearestThrow = 5.0F;
/// Long enough to see what the last javelin did.
constexpr Ticks betweenThrows = toTicks(0.9F);

constexpr float lurchesPerSecond = 1.5F;

InputFrame turnTo(const Creature& foe, const Stance& stance) {
  const float offset = foe.foot.x - stance.foot.x;
  return steering(offset * stance.facing < -0.3F ? offset : 0.0F);
}

}  // namespace

void Fighter::observe(const Situation& situation) {
  hunt_.observe(situation);
  openings_.observe(situation);
}

std::optional<Intent> Fighter::act(const Stance& stance, const Situation& situation) {
  const Creature* foe = hunt_.quarry(situation);
  if (foe == nullptr) {
    const std::optional<Vec2> place = hunt_.searchPoint(situation);
    return place ? std::optional{wayfinder_.towards(*place, situation)} : std::nullopt;
  }
  if (const auto thrust = thrustAtAnybody(stance, situation)) {
    return Intent{careful_ ? *thrust : withLurch(*thrust, stance, situation)};
  }
  if (mayStrike(*foe, situation)) {
    const std::optional<InputFrame> attack = attackFromAfar(*foe, stance, situation);
    return attack ? Intent{*attack} : closeIn(*foe, stance, situation);
  }
  Intent advance = weapons_.thrustAt(foe->body(), stance, situation)
                       ? Intent{turnTo(*foe, stance)}
                       : closeIn(*foe, stance, situation);
  advance.input.set(Button::Shield,
                    !advance.followsRoute && distance(foe->foot, stance.foot) < shieldRange);
  return advance;
}

bool Fighter::mayStrike(const Creature& foe, const Situation& situation) const {
  return !careful_ || openings_.isOpen(foe, situation.now);
}

std::optional<InputFrame> Fighter::thrustAtAnybody(const Stance& stance,
                                                   const Situation& situation) const {
  for (const Creature& foe : situation.foes) {
    const std::optional<InputFrame> thrust = striker_.thrust(foe.body(), stance, situation);
    if (thrust && mayStrike(foe, situation)) {
      return thrust;
    }
  }
  return std::nullopt;
}

std::optional<InputFrame> Fighter::attackFromAfar(const Creature& foe, const Stance& stance,
                                                  const Situation& situation) {
  const float across = std::abs(foe.foot.x - stance.foot.x);
  if (careful_ && across > nearestThrow && stance.grounded && stance.committed == 0 &&
      situation.now - threwAt_ > betweenThrows && situation.threats.empty()) {
    std::optional<InputFrame> buttons = weapons_.throwAt(foe.body(), stance, situation);
    if (!buttons && foe.flies &&
        striker_.beginLeap(foe.body(), Striker::Means::Javelin, stance, situation)) {
      buttons = striker_.continueLeap(stance, situation);
    }
    if (buttons) {
      threwAt_ = situation.now;
      return buttons;
    }
  }
  if (foe.flies && across < leapRange && !striker_.runAt(foe.body(), stance, situation) &&
      striker_.beginLeap(foe.body(), Striker::Means::Spear, stance, situation)) {
    return striker_.continueLeap(stance, situation);
  }
  return std::nullopt;
}

InputFrame Fighter::withLurch(InputFrame thrust, const Stance& stance, const Situation& situation) {
  if (lurch_.isOver(situation.now) && whims_.chance(lurchesPerSecond * secondsPerTick)) {
    const Manoeuvre lurch{.direction = stance.facing,
                          .steersFor = whims_.between(ticksPerSecond / 4, ticksPerSecond),
                          .begins = situation.now};
    if (staysOnItsFloor(lurch, stance, footwork_, situation)) {
      lurch_ = lurch;
    }
  }
  return lurch_.isOver(situation.now) ? thrust : steered(thrust, lurch_.direction);
}

Intent Fighter::closeIn(const Creature& foe, const Stance& stance, const Situation& situation) {
  if (const auto run = striker_.runAt(foe.body(), stance, situation)) {
    return {*run};
  }
  const std::optional<Vec2> ground = wayfinder_.groundNear(foe.foot, situation);
  if (ground && distance(*ground, stance.foot) > 0.5F && wayfinder_.canReach(*ground, situation)) {
    return wayfinder_.towards(*ground, situation);
  }
  if (striker_.beginLeap(foe.body(), Striker::Means::Spear, stance, situation)) {
    return {striker_.continueLeap(stance, situation).value_or(InputFrame{})};
  }
  return {turnTo(foe, stance)};
}

}  // namespace anabasis::bot
