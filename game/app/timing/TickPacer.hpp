#pragma once

#include <chrono>
#include <cstdint>

#include "core/GameTime.hpp"

namespace anabasis {

/// Turns the uneven time between frames into whole ticks. It decides when a tick runs and never
/// what happens in it, so the frame rate cannot change a run.
class TickPacer {
 public:
  /// Time beyond this many ticks is dropped, so that the game does not race after a stall.
  static constexpr int maxCatchUpTicks = 5;
  /// Rounded up, so that it always brings a tick.
  static constexpr std::chrono::nanoseconds oneTick{1'000'000'000 / ticksPerSecond + 1};

  void elapse(std::chrono::nanoseconds time);
  /// Whether a tick is due. If so, the caller must run it.
  bool takeTick();
  /// Hit-stop: delays the next tick by this many sixtieths of a second.
  void holdBack(int frames);

  /// Where to draw between the tick before, at 0, and the latest, at 1.
  float alpha() const;

 private:
  /// In billionths of a tick, which a nanosecond holds a whole number of.
  std::int64_t owed_ = 0;
  bool held_ = false;
};

}  // namespace anabasis
