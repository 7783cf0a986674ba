#pragma once

#include <algorithm>

#include "core/GameTime.hpp"

namespace anabasis {

/// An amount of health, given or taken a number of times.
struct Dose {
  int amount = 0;
  Ticks interval = ticksPerSecond;
  int times = 0;
};

/// Applies a Dose over time. The first pulse comes one interval after the start.
class Pulses {
 public:
  /// Replaces whatever is left of an earlier dose.
  void start(const Dose& dose, Ticks now) {
    dose_ = dose;
    nextAt_ = now + dose.interval;
  }
  void stop() { dose_.times = 0; }

  /// The amount that falls due on this tick: mostly 0.
  int take(Ticks now) {
    if (!isRunning() || now < nextAt_) {
      return 0;
    }
    --dose_.times;
    nextAt_ += dose_.interval;
    return dose_.amount;
  }

  bool isRunning() const { return dose_.times > 0; }
  Ticks ticksLeft(Ticks now) const {
    return isRunning() ? std::max(nextAt_ - now + (dose_.times - 1) * dose_.interval, 0) : 0;
  }

 private:
  Dose dose_;
  Ticks nextAt_ = 0;
};

}  // namespace anabasis
