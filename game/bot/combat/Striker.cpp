#include "bot/combat/Striker.hpp"

namespace anabasis::bot {

std::optional<InputFrame> Striker::thrust(const Box& target, const CombatState& state,
                                          const Situation& situation) const {
  const std::optional<InputFrame> buttons = weapons_.thrustAt(target, state, situation);
  // An early press would be remembered, and might lower the shield when it is needed.
  return buttons && state.thrusting > 1 ? InputFrame{} : buttons;
}

std::optional<InputFrame> Striker::runAt(const Box& target, const CombatState& state,
                                         const Situation& situation) const {
  constexpr Ticks longestRun = 2 * ticksPerSecond;
  const InputFrame run = steering(target.centre().x - state.foot.x);
  CombatState imagined = state;
  for (Ticks moment = 0; moment < longestRun; ++moment) {
    predictor_.step(imagined, run);
    if (!imagined.grounded || imagined.isOnCrumble() || imagined.harmed) {
      break;
    }
    if (weapons_.thrustAt(target, imagined, situation)) {
      return staysOnItsFloor({}, imagined, predictor_, situation) ? std::optional{run}
                                                                  : std::nullopt;
    }
  }
  return std::nullopt;
}

bool Striker::beginLeap(const Box& target, Means means, const CombatState& state,
                        const Situation& situation) {
  if (!state.grounded || state.held.holds(Button::Jump) || state.thrusting > 0) {
    return false;
  }
  const float direction = target.centre().x - state.foot.x;
  for (const Ticks steersFor : {0, 6, 12, 20, 30}) {
    const Leap leap{{Button::Jump, fullJump, direction, steersFor, situation.now}, target, means};
    Ticks chances = 0;
    const CombatState end = predict(leap.jump, state, predictor_, situation, 0,
                                    [&](const CombatState& imagined, Ticks) {
                                      chances += attackFrom(imagined, leap, situation) ? 1 : 0;
                                      return true;
                                    });
    if (chances >= 4 && end.grounded && !end.harmed && end.foot.y > state.foot.y - 1.5F) {
      leap_ = leap;
      return true;
    }
  }
  return false;
}

std::optional<InputFrame> Striker::continueLeap(const CombatState& state,
                                                const Situation& situation) {
  if (!leap_ || (state.grounded && situation.now > leap_->jump.begins) ||
      situation.now > leap_->jump.begins + 2 * fullJump) {
    leap_.reset();
    return std::nullopt;
  }
  InputFrame input = leap_->jump.at(situation.now);
  const std::optional<InputFrame> attack = attackFrom(state, *leap_, situation);
  if (attack && state.thrusting <= 1 && state.committed == 0) {
    for (const Button button : {Button::Attack, Button::Special, Button::Up, Button::Down}) {
      input.set(button, attack->holds(button));
    }
    if (const float turn = axisOf(*attack, Button::Left, Button::Right); turn != 0.0F) {
      input = steered(input, turn);
    }
  }
  return input;
}

std::optional<InputFrame> Striker::attackFrom(const CombatState& state, const Leap& leap,
                                              const Situation& situation) const {
  if (leap.means == Means::Javelin) {
    return weapons_.throwAt(leap.target, state, situation);
  }
  // The point takes a few ticks to come out, and he does not hang there meanwhile.
  CombatState soon = state;
  soon.foot += Vec2{state.speed, state.rise} *
               toSeconds(hero_rules::pointOutDelay(state.level->hero.settings.spear));
  return weapons_.thrustAt(leap.target, soon, situation);
}

}  // namespace anabasis::bot
