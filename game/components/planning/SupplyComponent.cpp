#include "components/planning/SupplyComponent.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/planning/BatteryComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

bool SupplyComponent::isAvailableTo(const Entity& seeker) const {
  return !entity().isLeaving() && livingHealthOf(entity()) != nullptr &&
         (claimant_ == seeker.id() || time().since(claimedAt_) > 1);
}

void SupplyComponent::claim(const Entity& seeker) {
  claimant_ = seeker.id();
  claimedAt_ = time().now();
}

void SupplyComponent::giveTo(const Entity& seeker) {
  if (type_ == Supply::Battery) {
    seeker.get<BatteryComponent>().add(amount_);
  } else {
    seeker.get<HealthComponent>().heal(amount_);
  }
  scene().record(journal::Collected{entity().label(), entity().identity().kind});
  entity().cueAt(entity().centre(), "pickup", entity().identity().sprite);
  entity().remove();
}

}  // namespace anabasis
