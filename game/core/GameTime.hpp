#pragma once

#include <algorithm>
#include <cstdint>

namespace anabasis {

/// A moment or a duration, in whole steps of the simulation.
using Ticks = std::int32_t;

inline constexpr Ticks ticksPerSecond = 60;
inline constexpr float secondsPerTick = 1.0F / ticksPerSecond;

/// A time earlier than anything in a run, yet safe to subtract from the present.
inline constexpr Ticks longAgo = -1'000'000;

/// Rounds a duration, which must not be negative, to the nearest tick.
constexpr Ticks toTicks(float seconds) {
  return (static_cast<Ticks>(seconds * ticksPerSecond * 2) + 1) / 2;
}
constexpr float toSeconds(Ticks ticks) {
  return static_cast<float>(ticks) * secondsPerTick;
}

/// How much of `duration` has passed, from 0 to 1. A zero duration is over at once.
constexpr float fractionOf(Ticks elapsed, Ticks duration) {
  if (duration <= 0) {
    return 1.0F;
  }
  return std::clamp(static_cast<float>(elapsed) / static_cast<float>(duration), 0.0F, 1.0F);
}

/// The simulation's only clock. It moves when its owner says so, never with the wall clock.
class GameTime {
 public:
  Ticks now() const { return now_; }
  Ticks since(Ticks moment) const { return now_ - moment; }
  bool reached(Ticks moment) const { return now_ >= moment; }
  void advance(Ticks ticks = 1) { now_ += ticks; }

 private:
  Ticks now_ = 0;
};

}  // namespace anabasis
