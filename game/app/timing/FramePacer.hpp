#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>

#include "app/timing/FrameCap.hpp"

namespace anabasis {

/// The passing of real time.
class FrameClock {
 public:
  virtual ~FrameClock() = default;
  virtual FrameCap::Moment now() = 0;
  virtual void sleepUntil(FrameCap::Moment moment) = 0;
};

/// Lets the display set the pace of frames, and waits only if it does not: when the driver ignores
/// vertical sync, or the window is minimised. It also takes the jitter out of the time between
/// frames, since the display shows them evenly however unevenly the program wakes.
class FramePacer {
 public:
  /// `clock` must outlive it. Unless `framesPerSecond` is 0, that is the cap whatever the display.
  FramePacer(FrameClock& clock, int framesPerSecond);

  /// 0 means unknown, which is taken for 60.
  void setRefreshRate(double hertz);
  /// Lifts the cap until it proves to be needed again. For a window that has come back into view.
  void trustDisplay();
  /// Call it when a frame has been shown. It waits if need be, and returns how far the next frame
  /// is to move on.
  std::chrono::nanoseconds nextFrame();

 private:
  void waitForTurn();
  /// The mean time between the latest frames, without the stalls.
  std::chrono::nanoseconds usualInterval() const;

  FrameClock& clock_;
  bool hasFixedCap_;
  std::chrono::nanoseconds period_;
  std::optional<FrameCap> cap_;
  /// Without a cap: a frame that begins before this has come sooner than any display could show it.
  FrameCap::Moment soonest_;
  int framesTooSoon_ = 0;

  FrameCap::Moment lastFrame_;
  std::array<std::chrono::nanoseconds, 64> intervals_{};
  std::size_t frames_ = 0;
  /// Real time that has not been handed on yet. It may be a little below zero.
  std::chrono::nanoseconds owed_{0};
};

}  // namespace anabasis
