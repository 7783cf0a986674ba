#include "routes/following/SwitchKeys.hpp"

#include "components/hero/rules/HeroArms.hpp"

namespace anabasis::routes {
namespace {

/// In tiles. A route ends where his body only just touches a trigger, and he may stop a little
/// short.
constexpr float triggerSlack = 0.4F;

Button wayTo(const Box& box, const HeroModel& hero) {
  return box.centre().x < hero.foot.x ? Button::Left : Button::Right;
}

bool faces(const Box& box, const HeroModel& hero) {
  return (box.centre().x - hero.foot.x) * hero.facing > 0.0F;
}

InputFrame withThrustAt(const Box& target, InputFrame input, const HeroModel& hero, Vec2 soon) {
  constexpr float sureHit = 0.1F;
  const HeroMoves& moves = hero.level->hero;
  const Facing side = facingOf(axisOf(input, Button::Left, Button::Right), hero.side());
  for (const ThrustAim aim : {ThrustAim::Forward, ThrustAim::Up}) {
    const Box area = hero_rules::thrustArea(aim, soon, moves.size.y, side, moves.settings.spear);
    if (area.grown(-sureHit).overlaps(target)) {
      input.set(Button::Attack, true);
      input.set(Button::Up, aim == ThrustAim::Up);
      return input;
    }
  }
  if (hero.grounded && input == InputFrame{} && !faces(target, hero)) {
    return {wayTo(target, hero)};
  }
  return input;
}

}  // namespace

InputFrame withSwitchKeys(InputFrame input, const HeroModel& hero, Vec2 soon) {
  const LevelModel& level = *hero.level;
  for (int number = 0; number < static_cast<int>(level.switches.size()); ++number) {
    const Switch& near = level.switchAt(number);
    if (hero.fixtures->isThrown(number) ||
        !near.trigger.grown(triggerSlack).overlaps(level.bodyAt(soon))) {
      continue;
    }
    if (near.action == Switch::Action::Pull) {
      input.set(Button::Interact, !hero.held.holds(Button::Interact));
    } else if (near.action == Switch::Action::Strike && !hero.held.holds(Button::Attack) &&
               !hero_rules::isThrusting(hero, hero.now)) {
      input = withThrustAt(near.box, input, hero, soon);
    }
  }
  return input;
}

std::optional<InputFrame> keysAt(const Switch& wanted, const HeroModel& hero) {
  if (!wanted.trigger.grown(triggerSlack).overlaps(hero.body())) {
    return std::nullopt;
  }
  if (wanted.action == Switch::Action::Ram && hero.canDash() && !hero.held.holds(Button::Dash)) {
    return InputFrame{wayTo(wanted.box, hero), Button::Dash};
  }
  if (wanted.action == Switch::Action::Reflect && hero.grounded) {
    InputFrame keys{Button::Shield};
    keys.set(wayTo(wanted.box, hero), !faces(wanted.box, hero));
    return keys;
  }
  return std::nullopt;
}

}  // namespace anabasis::routes
