#include "components/tasks/PlatformWanderTask.hpp"

#include "components/movement/Footing.hpp"

namespace anabasis {

Vec2 PlatformWanderTask::reachable(Vec2 point) const {
  // Shorter than a tile, so that no gap falls between two rays.
  constexpr float probeSpacing = 0.5F;
  const Vec2 foot = entity().position();
  const Facing direction = facingOf(point.x - foot.x, entity().facing());
  const float wanted = std::abs(point.x - foot.x);
  float safe = 0.0F;
  while (safe < wanted) {
    const float next = std::min(safe + probeSpacing, wanted);
    if (obstacleAhead(entity(), direction, next) != Obstacle::None) {
      break;
    }
    safe = next;
  }
  return foot + Vec2{sign(direction) * safe, 0.0F};
}

}  // namespace anabasis
