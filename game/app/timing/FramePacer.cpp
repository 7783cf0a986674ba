#include "app/timing/FramePacer.hpp"

#include <algorithm>
#include <utility>

namespace anabasis {
namespace {

/// A driver takes this many frames ahead of the display without waiting.
constexpr int queuedFrames = 3;
/// A display may be this much faster than it says: Windows calls 59.94 Hz 59.
constexpr int leewayPercent = 3;
constexpr int framesTooSoonForSync = 8;
/// Each frame makes up this fraction of what the game's time is off by.
constexpr int framesToMakeUp = 32;

}  // namespace

FramePacer::FramePacer(FrameClock& clock, int framesPerSecond)
    : clock_(clock),
      hasFixedCap_(framesPerSecond > 0),
      period_(FrameCap::periodOf(framesPerSecond)),
      soonest_(clock.now()),
      lastFrame_(soonest_) {
  intervals_.fill(period_);
  if (hasFixedCap_) {
    cap_.emplace(period_, lastFrame_);
  }
  trustDisplay();
}

void FramePacer::setRefreshRate(double hertz) {
  if (!hasFixedCap_ && FrameCap::periodOf(hertz) != period_) {
    period_ = FrameCap::periodOf(hertz);
    intervals_.fill(period_);
    trustDisplay();
  }
}

void FramePacer::trustDisplay() {
  if (!hasFixedCap_) {
    cap_.reset();
    framesTooSoon_ = 0;
    soonest_ = lastFrame_ - queuedFrames * period_;
  }
}

void FramePacer::waitForTurn() {
  const FrameCap::Moment now = clock_.now();
  if (cap_) {
    clock_.sleepUntil(cap_->nextFrame(now));
    return;
  }
  soonest_ = std::max<FrameCap::Moment>(soonest_ + period_ * (100 - leewayPercent) / 100,
                                        now - queuedFrames * period_);
  if (now < soonest_) {
    clock_.sleepUntil(soonest_);
    if (++framesTooSoon_ == framesTooSoonForSync) {
      cap_.emplace(period_, soonest_);
    }
  }
}

std::chrono::nanoseconds FramePacer::usualInterval() const {
  auto sorted = intervals_;
  std::ranges::sort(sorted);
  const std::chrono::nanoseconds median = sorted[sorted.size() / 2];
  std::chrono::nanoseconds sum{0};
  int count = 0;
  for (const std::chrono::nanoseconds interval : sorted) {
    if (std::chrono::abs(interval - median) <= median * 3 / 4) {
      sum += interval;
      ++count;
    }
  }
  return sum / count;
}

std::chrono::nanoseconds FramePacer::nextFrame() {
  waitForTurn();
  const FrameCap::Moment now = clock_.now();
  const std::chrono::nanoseconds interval = now - std::exchange(lastFrame_, now);
  intervals_[frames_++ % intervals_.size()] = interval;
  owed_ += interval;

  const std::chrono::nanoseconds usual = usualInterval();
  const std::chrono::nanoseconds error = owed_ - usual;
  // More than half a frame is no jitter: a refresh was missed, or the pace has changed.
  const std::chrono::nanoseconds step = std::chrono::abs(error) < usual / 2
                                            ? usual + error / framesToMakeUp
                                            : std::max(owed_, std::chrono::nanoseconds{0});
  owed_ -= step;
  return step;
}

}  // namespace anabasis
