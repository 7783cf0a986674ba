#pragma once

#include <algorithm>
#include <chrono>

namespace anabasis {

/// Says when each frame may begin. It counts from deadline to deadline, so oversleeping does not
/// add up, and it does not hurry to make up for a frame that was late.
class FrameCap {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  FrameCap(int framesPerSecond, Moment now)
      : period_(std::chrono::nanoseconds{std::chrono::seconds{1}} / framesPerSecond),
        deadline_(now) {}

  Moment nextFrame(Moment now) { return deadline_ = std::max<Moment>(deadline_ + period_, now); }

 private:
  std::chrono::nanoseconds period_;
  Moment deadline_;
};

}  // namespace anabasis
