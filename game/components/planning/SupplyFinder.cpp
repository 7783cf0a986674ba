#include "components/planning/SupplyFinder.hpp"

#include "components/navigation/NavigatorComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr Ticks supplyLookInterval = toTicks(0.4F);

/// A route leads only to the floor under a thing.
bool hangsOutOfReach(const Entity& thing, const Entity& seeker) {
  constexpr float clearance = 0.1F;
  return !seeker.scene().physics().floorBelow(thing.position() + Vec2{0.0F, clearance},
                                              seeker.size().y + clearance);
}

}  // namespace

void SupplyFinder::update(const Entity& seeker) {
  const GameTime& time = seeker.scene().time();
  const Entity* known = seeker.scene().find(foundId_);
  found_ = known != nullptr ? known->find<SupplyComponent>() : nullptr;
  const bool lost = foundId_ && (found_ == nullptr || !found_->isAvailableTo(seeker));
  if (!lost && time.since(lookedAt_) < supplyLookInterval) {
    return;
  }
  lookedAt_ = time.now();
  const bool committed = !lost && found_ != nullptr && time.since(claimedAt_) <= 1 &&
                         seeker.get<NavigatorComponent>().routeLength(found_->entity().position());
  if (!committed) {
    found_ = nearest(seeker);
    foundId_ = found_ != nullptr ? found_->entity().id() : EntityId{};
  }
}

void SupplyFinder::claim(const Entity& seeker) {
  if (found_ != nullptr) {
    found_->claim(seeker);
    claimedAt_ = seeker.scene().time().now();
  }
}

SupplyComponent* SupplyFinder::nearest(const Entity& seeker) const {
  SupplyComponent* best = nullptr;
  float shortest = 0.0F;
  seeker.scene().forEach<SupplyComponent>([&](SupplyComponent& supply) {
    const Entity& thing = supply.entity();
    if (supply.type() != type_ ||
        !withinRange(distance(thing.position(), seeker.position()), range_) ||
        !supply.isAvailableTo(seeker) || hangsOutOfReach(thing, seeker)) {
      return;
    }
    const std::optional<float> route =
        seeker.get<NavigatorComponent>().routeLength(thing.position());
    if (route && (best == nullptr || *route < shortest)) {
      best = &supply;
      shortest = *route;
    }
  });
  return best;
}

}  // namespace anabasis
