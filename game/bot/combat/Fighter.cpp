#include "bot/combat/Fighter.hpp"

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

InputFrame turnTo(const Creature& foe, const CombatState& state) {
  const float offset = foe.foot.x - state.foot.x;
  return steering(offset * state.facing < -0.3F ? offset : 0.0F);
}

}  // namespace

void Fighter::observe(const Situation& situation) {
  hunt_.observe(situation);
  windows_.observe(situation);
}

std::optional<Intent> Fighter::act(const CombatState& state, const Situation& situation) {
  const Creature* foe = hunt_.quarry(situation);
  if (foe == nullptr) {
    const std::optional<Vec2> place = hunt_.searchPoint(situation);
    return place ? std::optional{navigator_.towards(*place, situation)} : std::nullopt;
  }
  if (const auto thrust = thrustAtAnybody(state, situation)) {
    return Intent{careful_ ? *thrust : withLurch(*thrust, state, situation)};
  }
  if (careful_ && foe->isShieldedFrom(state.foot) && !foe->isUntouchable) {
    if (const std::optional<InputFrame> dash = dashPast(*foe, state, situation)) {
      return Intent{*dash};
    }
  }
  if (mayStrike(*foe, situation)) {
    const std::optional<InputFrame> attack = attackFromAfar(*foe, state, situation);
    return attack ? Intent{*attack} : closeIn(*foe, state, situation);
  }
  Intent advance = weapons_.thrustAt(foe->body(), state, situation)
                       ? Intent{turnTo(*foe, state)}
                       : closeIn(*foe, state, situation);
  advance.input.set(Button::Shield,
                    !advance.followsRoute && distance(foe->foot, state.foot) < shieldRange);
  return advance;
}

bool Fighter::mayStrike(const Creature& foe, const Situation& situation) const {
  return !careful_ || (windows_.isOpen(foe, situation.now) && !foe.isUntouchable &&
                       !foe.isShieldedFrom(situation.hero.position));
}

std::optional<InputFrame> Fighter::dashPast(const Creature& foe, const CombatState& state,
                                            const Situation& situation) const {
  const float towards = foe.foot.x - state.foot.x;
  if (!state.grounded || !state.canDash() || state.held.holds(Button::Dash) ||
      state.committed > 0 || std::abs(foe.foot.y - state.foot.y) > 1.0F) {
    return std::nullopt;
  }
  const Manoeuvre dash{Button::Dash, 1, towards, 1, situation.now};
  const CombatState end = predict(dash, state, predictor_, situation, 0,
                                  [](const CombatState& next, Ticks) { return next.grounded; });
  const bool endsBehind = (end.foot.x - foe.foot.x) * towards > 0.0F &&
                          std::abs(end.foot.x - foe.foot.x) > foe.size.x / 2;
  return end.grounded && !end.harmed && endsBehind ? std::optional{dash.at(situation.now)}
                                                   : std::nullopt;
}

std::optional<InputFrame> Fighter::thrustAtAnybody(const CombatState& state,
                                                   const Situation& situation) const {
  for (const Creature& foe : situation.foes) {
    const std::optional<InputFrame> thrust = striker_.thrust(foe.body(), state, situation);
    if (thrust && mayStrike(foe, situation)) {
      return thrust;
    }
  }
  return std::nullopt;
}

std::optional<InputFrame> Fighter::attackFromAfar(const Creature& foe, const CombatState& state,
                                                  const Situation& situation) {
  const float across = std::abs(foe.foot.x - state.foot.x);
  if (careful_ && across > nearestThrow && state.grounded && state.committed == 0 &&
      situation.now - threwAt_ > betweenThrows && situation.threats.empty()) {
    std::optional<InputFrame> buttons = weapons_.throwAt(foe.body(), state, situation);
    if (!buttons && foe.flies &&
        striker_.beginLeap(foe.body(), Striker::Means::Javelin, state, situation)) {
      buttons = striker_.continueLeap(state, situation);
    }
    if (buttons) {
      threwAt_ = situation.now;
      return buttons;
    }
  }
  if (foe.flies && across < leapRange && !striker_.runAt(foe.body(), state, situation) &&
      striker_.beginLeap(foe.body(), Striker::Means::Spear, state, situation)) {
    return striker_.continueLeap(state, situation);
  }
  return std::nullopt;
}

InputFrame Fighter::withLurch(InputFrame thrust, const CombatState& state,
                              const Situation& situation) {
  if (lurch_.isOver(situation.now) && random_.chance(lurchesPerSecond * secondsPerTick)) {
    const Manoeuvre lurch{.direction = state.facing,
                          .steersFor = random_.between(ticksPerSecond / 4, ticksPerSecond),
                          .begins = situation.now};
    if (staysOnItsFloor(lurch, state, predictor_, situation)) {
      lurch_ = lurch;
    }
  }
  return lurch_.isOver(situation.now) ? thrust : steered(thrust, lurch_.direction);
}

Intent Fighter::closeIn(const Creature& foe, const CombatState& state, const Situation& situation) {
  if (const auto run = striker_.runAt(foe.body(), state, situation)) {
    return {*run};
  }
  const std::optional<Vec2> ground = navigator_.groundNear(foe.foot, situation);
  if (ground && distance(*ground, state.foot) > 0.5F && navigator_.canReach(*ground, situation)) {
    return navigator_.towards(*ground, situation);
  }
  if (striker_.beginLeap(foe.body(), Striker::Means::Spear, state, situation)) {
    return {striker_.continueLeap(state, situation).value_or(InputFrame{})};
  }
  return {turnTo(foe, state)};
}

}  // namespace anabasis::bot
