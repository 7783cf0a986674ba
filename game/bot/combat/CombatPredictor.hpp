#pragma once

#include <vector>

#include "bot/perception/Situation.hpp"
#include "routes/model/HeroTracker.hpp"

namespace anabasis::bot {

/// The hero's movement, and with it what his arms are doing.
struct CombatState : routes::HeroModel {
  /// Whether the tick just played was one of a dash.
  bool hasDashed() const { return now <= dashEndsAt; }
  Facing side() const { return facing < 0.0F ? Facing::Left : Facing::Right; }

  /// Each of these counts down to 0.
  Ticks thrusting = 0;
  /// Until the point is drawn back, he can neither turn nor shield.
  Ticks committed = 0;
  Ticks parrying = 0;
  Ticks parryCooling = 0;
  bool shielding = false;
};

/// A player's feel for the controls in a fight: near enough to try a move in his head.
class CombatPredictor {
 public:
  /// `level` and `sightings` must outlive it.
  CombatPredictor(const Definition& hero, const routes::LevelModel& levelModel,
                  const routes::FixtureTracker& fixtures);

  /// At the start of each tick: the hero as he is.
  const CombatState& observe(const Situation& situation);
  /// At its end: what is held.
  void commit(InputFrame input);

  /// Plays one imagined tick.
  void step(CombatState& state, InputFrame input) const;

 private:
  void slowDown(CombatState& state) const;

  routes::HeroTracker tracker_;
  CombatState state_;
  float whileShielding_;
  float whileThrusting_;
  Ticks parryWindow_;
  Ticks parryCooldown_;
  Ticks throwDuration_;
  std::vector<Ticks> thrustDurations_;
};

/// A figure of the hero's, such as ("spear", "reach").
const Value& heroFigure(const Definition& hero, std::string_view move, std::string_view key);

/// Left or right, by the sign of `direction`, or nothing for 0.
InputFrame steering(float direction);
/// `input` with that steering in place of its own.
InputFrame steered(InputFrame input, float direction);

}  // namespace anabasis::bot
