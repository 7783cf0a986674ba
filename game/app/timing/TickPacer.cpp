#include "app/timing/TickPacer.hpp"

#include <algorithm>

namespace anabasis {
namespace {

constexpr std::int64_t wholeTick = 1'000'000'000;

}  // namespace

void TickPacer::elapse(std::chrono::nanoseconds time) {
  owed_ = std::min(owed_ + time.count() * ticksPerSecond, maxCatchUpTicks * wholeTick);
}

bool TickPacer::takeTick() {
  if (owed_ < wholeTick) {
    return false;
  }
  owed_ -= wholeTick;
  held_ = false;
  return true;
}

void TickPacer::holdBack(int frames) {
  owed_ -= frames * wholeTick;
  held_ = held_ || frames > 0;
}

float TickPacer::alpha() const {
  // A hit-stop shows the blow itself, and the next tick moves on from there.
  return held_ ? 1.0F : std::min(static_cast<float>(owed_) / static_cast<float>(wholeTick), 1.0F);
}

}  // namespace anabasis
