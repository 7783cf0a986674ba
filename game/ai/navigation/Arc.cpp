#include "ai/navigation/Arc.hpp"

namespace anabasis {

Ticks Arc::duration() const {
  return static_cast<Ticks>(std::ceil((stepOffSeconds + flightSeconds) * ticksPerSecond));
}

Vec2 Arc::footAt(Ticks tick) const {
  if (tick >= duration()) {
    return to;
  }
  const float seconds = toSeconds(tick);
  if (seconds < stepOffSeconds) {
    return lerp(from, brink, seconds / stepOffSeconds);
  }
  const float aloft = seconds - stepOffSeconds;
  const float across = sidewaysSeconds > 0.0F ? (aloft - sidewaysAfter) / sidewaysSeconds : 1.0F;
  return {std::lerp(brink.x, to.x, std::clamp(across, 0.0F, 1.0F)),
          brink.y + liftSpeed * aloft - gravity * aloft * aloft / 2};
}

Box Arc::sweep(Vec2 foot, Vec2 nextFoot, Vec2 size) {
  const Box feet = Box::spanning(foot, nextFoot);
  return {Box::standingAt(feet.min, size).min, Box::standingAt(feet.max, size).max};
}

}  // namespace anabasis
