#include "components/behavior/CachedDestination.hpp"

#include "entities/Scene.hpp"

namespace anabasis {
namespace {

Destination besideNearest(const Name& kind, const Entity& creature) {
  // In tiles.
  constexpr float sameFloor = 0.75F;
  constexpr float farthest = 20.0F;
  const Vec2 foot = creature.position();
  Destination best{foot, foot};
  float nearest = farthest;
  for (const Entity* object : creature.scene().entities()) {
    const Vec2 offset = object->position() - foot;
    if (std::abs(offset.y) < sameFloor && std::abs(offset.x) < nearest &&
        object->identity().kind == kind) {
      nearest = std::abs(offset.x);
      const float gap = (object->size().x + creature.size().x) / 2;
      best = {object->position() - Vec2{std::copysign(gap, offset.x), 0.0F}, object->position()};
    }
  }
  return best;
}

}  // namespace

Destination CachedDestination::destinationOf(const Entity& creature) {
  if (!found_) {
    found_ = besideNearest(kind_, creature);
  }
  return *found_;
}

}  // namespace anabasis
