#pragma once

#include <vector>

#include "bot/perception/Situation.hpp"
#include "routes/model/HeroTracker.hpp"

namespace anabasis::bot {

/// The hero's model, with the times that matter in a fight read off it after each tick.
struct CombatState : routes::HeroModel {
  /// Whether the tick just played was one of a dash.
  bool hasDashed() const { return modeAt(now - 1) == HeroMode::Dashing; }

  // Each of these is the ticks that are left, the one just played included.
  Ticks thrusting = 0;
  /// While a thrust or a throw keeps the shield down.
  Ticks committed = 0;
  /// The bot reads neither this nor the next. They are for programs written for the first release.
  Ticks parrying = 0;
  /// Until raising the shield would parry again.
  Ticks parryCooling = 0;
};

/// Keeps a CombatState in step with the hero, and plays imagined ticks on copies of it.
class CombatPredictor {
 public:
  /// `levelModel` and `fixtures` must outlive it.
  CombatPredictor(const routes::LevelModel& levelModel, const routes::FixtureTracker& fixtures)
      : tracker_(levelModel, fixtures), settings_(levelModel.hero.settings) {}
  [[deprecated("the LevelModel knows the hero")]] CombatPredictor(
      const Definition& /*hero*/, const routes::LevelModel& levelModel,
      const routes::FixtureTracker& fixtures)
      : CombatPredictor(levelModel, fixtures) {}

  /// The hero as he is. Call it at the start of each tick.
  const CombatState& observe(const Situation& situation);
  /// Notes what is held. Call it at the end of each tick.
  void commit(InputFrame input) { tracker_.act(input); }
  /// Plays one imagined tick.
  void step(CombatState& state, InputFrame input) const;

  [[deprecated("use observe")]] const CombatState& feel(const Situation& situation) {
    return observe(situation);
  }

 private:
  void readTimes(CombatState& state) const;

  routes::HeroTracker tracker_;
  const HeroSettings& settings_;
  CombatState state_;
};

/// Left or right, by the sign of `direction`, or nothing for 0.
InputFrame steering(float direction);
/// `input` with that steering in place of its own.
InputFrame steered(InputFrame input, float direction);

}  // namespace anabasis::bot
