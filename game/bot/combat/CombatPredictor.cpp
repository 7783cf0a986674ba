#include "bot/combat/CombatPredictor.hpp"

#include <algorithm>

namespace anabasis::bot {

CombatPredictor::CombatPredictor(const Definition& hero, const routes::LevelModel& levelModel,
                                 const routes::FixtureTracker& fixtures)
    : tracker_(levelModel, fixtures),
      whileShielding_(heroFigure(hero, "run", "whileShielding").number()),
      whileThrusting_(heroFigure(hero, "run", "whileThrusting").number()),
      parryWindow_(heroFigure(hero, "shield", "parryTicks").integer()),
      parryCooldown_(heroFigure(hero, "shield", "parryCooldown").duration()),
      throwDuration_(heroFigure(hero, "javelin", "cooldown").duration()) {
  for (const Value& thrust : heroFigure(hero, "spear", "chain").items()) {
    thrustDurations_.push_back(thrust.find("duration")->duration());
  }
}

const CombatState& CombatPredictor::observe(const Situation& situation) {
  tracker_.observe(situation.view);
  static_cast<routes::HeroModel&>(state_) = tracker_.model();
  state_.facing = sign(situation.hero.facing);

  const ClipChoice& arms = situation.hero.appearance.overlay;
  const float progress = arms.progress.value_or(1.0F);
  if (arms.clip.text().starts_with("thrust")) {
    const std::size_t link = arms.clip == "thrust3" ? 2 : (arms.clip == "thrust2" ? 1 : 0);
    const float duration = toSeconds(thrustDurations_[std::min(link, thrustDurations_.size() - 1)]);
    state_.thrusting = toTicks(duration * (1.0F - progress)) + 1;
    state_.committed = progress <= 0.5F ? toTicks(duration * (0.5F - progress)) + 2 : 0;
  } else if (arms.clip == "throw" && state_.committed == 0) {
    state_.committed = throwDuration_;
  }
  return state_;
}

void CombatPredictor::commit(InputFrame input) {
  tracker_.act(input);
  step(state_, input);
}

void CombatPredictor::step(CombatState& state, InputFrame input) const {
  for (Ticks* timer : {&state.thrusting, &state.committed, &state.parrying, &state.parryCooling}) {
    *timer = std::max(*timer - 1, 0);
  }
  const float facing = state.facing;
  slowDown(state);
  state.step(input);
  if (state.hasDashed()) {
    state.thrusting = state.committed = 0;
  } else if (state.committed > 0) {
    state.facing = facing;
  }
  const bool raised =
      input.holds(Button::Shield) && !state.hasDashed() && !state.climbing && state.committed == 0;
  if (raised && !state.shielding && state.parryCooling == 0) {
    state.parrying = parryWindow_;
    state.parryCooling = parryCooldown_;
  }
  state.shielding = raised;
}

void CombatPredictor::slowDown(CombatState& state) const {
  const float share =
      (state.shielding ? whileShielding_ : 1.0F) * (state.thrusting > 0 ? whileThrusting_ : 1.0F);
  if (state.grounded && share < 1.0F) {
    // The coming step adds its own share of speed.
    const routes::HeroMoves& moves = state.level->hero;
    const float most = std::max(moves.runSpeed * share - moves.speedStep, 0.0F);
    state.speed = std::clamp(state.speed, -most, most);
  }
}

const Value& heroFigure(const Definition& hero, std::string_view move, std::string_view key) {
  return *settingOf(hero, "hero", move)->find(key);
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
