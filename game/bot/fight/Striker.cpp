#include "bot/fight/Striker.hpp"

namespace anabasis::bot {

std::optional<InputFrame> Striker::thrust(const Box& target, const Stance& stance,
                                          const Situation& situation) const {
  const std::optional<InputFrame> buttons = weapons_.thrustAt(target, stance, situation);
  // An early press would be remembered, and might lower the shield when it is needed.
  return buttons && stance.thrusting > 1 ? InputFrame{} : buttons;
}

std::optional<InputFrame> Striker::runAt(const Box& target, const Stance& stance,
                                         const Situation& situation) const {
  constexpr Ticks longestRun = 2 * ticksPerSecond;
  const InputFrame run = steering(target.centre().x - stance.foot.x);
  Stance imagined = stance;
  for (Ticks moment = 0; moment < longestRun; ++moment) {
    footwork_.step(imagined, run);
    if (!imagined.grounded || imagined.isOnCrumble() || imagined.harmed) {
      break;
    }
    if (weapons_.thrustAt(target, imagined, situation)) {
      return staysOnItsFloor({}, imagined, footwork_, situation) ? std::optional{run}
                                                                 : std::nullopt;
    }
  }
  return std::nullopt;
}

bool Striker::beginLeap(const Box& target, Means means, const Stance& stance,
                        const Situation& situation) {
  if (!stance.grounded || stance.held.holds(Button::Jump) || stance.thrusting > 0) {
    return false;
  }
  const float direction = target.centre().x - stance.foot.x;
  for (const Ticks steersFor : {0, 6, 12, 20, 30}) {
    const Leap leap{{Button::Jump, fullJump, direction, steersFor, situation.now}, target, means};
    Ticks chances = 0;
    const Stance end =
        rehearse(leap.jump, stance, footwork_, situation, 0, [&](const Stance& imagined, Ticks) {
          chances += attackFrom(imagined, leap, situation) ? 1 : 0;
          return true;
        });
    if (chances >= 4 && end.grounded && !end.harmed && end.foot.y > stance.foot.y - 1.5F) {
      leap_ = leap;
      return true;
    }
  }
  return false;
}

std::optional<InputFrame> Striker::continueLeap(const Stance& stance, const Situation& situation) {
  if (!leap_ || (stance.grounded && situation.now > leap_->jump.begins) ||
      situation.now > leap_->jump.begins + 2 * fullJump) {
    leap_.reset();
    return std::nullopt;
  }
  InputFrame input = leap_->jump.at(situation.now);
  const std::optional<InputFrame> attack = attackFrom(stance, *leap_, situation);
  if (attack && stance.thrusting <= 1 && stance.committed == 0) {
    for (const Button button : {Button::Attack, Button::Special, Button::Up, Button::Down}) {
      input.set(button, attack->holds(button));
    }
    if (const float turn = routes::axisOf(*attack, Button::Left, Button::Right); turn != 0.0F) {
      input = steered(input, turn);
    }
  }
  return input;
}

std::optional<InputFrame> Striker::attackFrom(const Stance& stance, const Leap& leap,
                                              const Situation& situation) const {
  if (leap.means == Means::Javelin) {
    return weapons_.throwAt(leap.target, stance, situation);
  }
  // The point takes a few ticks to come out, and he does not hang there meanwhile.
  Stance soon = stance;
  soon.foot += Vec2{stance.speed, stance.rise} * toSeconds(3);
  return weapons_.thrustAt(leap.target, soon, situation);
}

}  // namespace anabasis::bot
