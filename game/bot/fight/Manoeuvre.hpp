#pragma once

#include <optional>

#include "bot/fight/Footwork.hpp"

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
Stance rehearse(const Manoeuvre& manoeuvre, Stance stance, const Footwork& footwork,
                const Situation& situation, Ticks atLeast, Watch watch) {
  constexpr Ticks longest = 90;
  for (Ticks moment = 0; moment < longest && !stance.harmed; ++moment) {
    footwork.step(stance, manoeuvre.at(situation.now + moment));
    const bool settled = stance.isSupported() && !stance.isOnCrumble() && stance.speed == 0.0F &&
                         !stance.isDashing() && moment >= atLeast &&
                         manoeuvre.isOver(situation.now + moment);
    if (!watch(stance, moment) || settled) {
      break;
    }
  }
  return stance;
}

inline bool staysOnItsFloor(const Manoeuvre& manoeuvre, const Stance& stance,
                            const Footwork& footwork, const Situation& situation) {
  const Stance end = rehearse(manoeuvre, stance, footwork, situation, 0,
                              [](const Stance& next, Ticks) { return next.grounded; });
  return end.grounded && !end.harmed;
}

}  // namespace anabasis::bot
