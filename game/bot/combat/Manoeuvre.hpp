#pragma once

#include <optional>

#include "bot/combat/CombatPredictor.hpp"

namespace anabasis::bot {

/// A short script for the fingers: wait, then hold a button and a direction, each for a while.
struct Manoeuvre {
  std::optional<Button> button;
  Ticks holdsFor = 0;
  float direction = 0.0F;
  Ticks steersFor = 0;
  /// The tick of a Situation on which the waiting ends.
  Ticks begins = 0;

  InputFrame at(Ticks now) const {
    const Ticks age = now - begins;
    InputFrame input = steering(age >= 0 && age < steersFor ? direction : 0.0F);
    if (button && age >= 0 && age < holdsFor) {
      input.set(*button, true);
    }
    return input;
  }
  bool isOver(Ticks now) const { return now - begins >= std::max(holdsFor, steersFor); }
};

/// Long enough to hold the key for a whole jump.
inline constexpr Ticks fullJump = 36;

/// Plays a manoeuvre in the head, for `atLeast` ticks and then until he stands still. `watch` is
/// shown each tick, and can break off by returning false. Returns where he ends up.
template <class Watch>
CombatState predict(const Manoeuvre& manoeuvre, CombatState state, const CombatPredictor& predictor,
                    const Situation& situation, Ticks atLeast, Watch watch) {
  constexpr Ticks longest = 90;
  for (Ticks moment = 0; moment < longest && !state.harmed; ++moment) {
    predictor.step(state, manoeuvre.at(situation.now + moment));
    const bool settled = state.isSupported() && !state.isOnCrumble() && state.speed == 0.0F &&
                         !state.isDashing() && moment >= atLeast &&
                         manoeuvre.isOver(situation.now + moment);
    if (!watch(state, moment) || settled) {
      break;
    }
  }
  return state;
}

inline bool staysOnItsFloor(const Manoeuvre& manoeuvre, const CombatState& state,
                            const CombatPredictor& predictor, const Situation& situation) {
  const CombatState end = predict(manoeuvre, state, predictor, situation, 0,
                                  [](const CombatState& next, Ticks) { return next.grounded; });
  return end.grounded && !end.harmed;
}

}  // namespace anabasis::bot
