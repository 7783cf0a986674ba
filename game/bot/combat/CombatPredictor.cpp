#include "bot/combat/CombatPredictor.hpp"

#include <algorithm>

#include "components/hero/rules/HeroArms.hpp"

namespace anabasis::bot {

const CombatState& CombatPredictor::observe(const Situation& situation) {
  tracker_.observe(situation.view);
  static_cast<routes::HeroModel&>(state_) = tracker_.model();
  readTimes(state_);
  return state_;
}

void CombatPredictor::step(CombatState& state, InputFrame input) const {
  state.step(input);
  readTimes(state);
}

void CombatPredictor::readTimes(CombatState& state) const {
  const Ticks played = state.now - 1;
  state.thrusting = std::max(state.thrust.endsAt - played, 0);
  state.committed = 0;
  while (hero_rules::areHandsBusy(state, played + state.committed)) {
    ++state.committed;
  }
  state.parrying = hero_rules::parryTicksLeft(state, played, settings_.shield);
  state.parryCooling = hero_rules::parryCooldownLeft(state, played, settings_.shield);
}

InputFrame steering(float direction) {
  return steered({}, direction);
}

InputFrame steered(InputFrame input, float direction) {
  input.set(Button::Left, direction < 0.0F);
  input.set(Button::Right, direction > 0.0F);
  return input;
}

}  // namespace anabasis::bot
