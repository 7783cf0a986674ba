#pragma once

#include <algorithm>
#include <chrono>

namespace anabasis {

/// Says when each frame may begin. It counts from deadline to deadline, so oversleeping does not
/// add up, and it does not hurry to make up for a frame that was late.
class FrameCap {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  /// A rate of 0 is taken for 60.
  static std::chrono::nanoseconds periodOf(double framesPerSecond) {
    return std::chrono::round<std::chrono::nanoseconds>(
        std::chrono::duration<double>{1.0 / (framesPerSecond > 0.0 ? framesPerSecond : 60.0)});
  }

  FrameCap(std::chrono::nanoseconds period, Moment now) : period_(period), deadline_(now) {}
  FrameCap(int framesPerSecond, Moment now) : FrameCap(periodOf(framesPerSecond), now) {}

  Moment nextFrame(Moment now) { return deadline_ = std::max<Moment>(deadline_ + period_, now); }

 private:
  std::chrono::nanoseconds period_;
  Moment deadline_;
};

}  // namespace anabasis
