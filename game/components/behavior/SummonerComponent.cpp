#include "components/behavior/SummonerComponent.hpp"

#include <algorithm>

#include "components/health/HealthComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void SummonerComponent::create() {
  entity().events().on(events::died, [this] {
    for (const EntityId id : allies_) {
      const Entity* ally = scene().find(id);
      if (HealthComponent* health = ally != nullptr ? livingHealthOf(*ally) : nullptr) {
        health->drain(health->current(), entity().label(), "dismissed");
      }
    }
  });
}

int SummonerComponent::livingAllies() const {
  return static_cast<int>(std::ranges::count_if(allies_, [this](EntityId id) {
    const Entity* ally = scene().find(id);
    return ally != nullptr && livingHealthOf(*ally) != nullptr;
  }));
}

bool SummonerComponent::hasInReserve(const Name& kind) const {
  return spawner_.nearestInReserve(kind, entity().position()).has_value();
}

void SummonerComponent::summon(const Name& kind) {
  const std::optional<Name> label = spawner_.nearestInReserve(kind, entity().position());
  const Entity* ally = label ? spawner_.recall(*label) : nullptr;
  if (ally == nullptr) {
    return;
  }
  if (auto* perception = ally->find<PerceptionComponent>()) {
    perception->lockOn();
  }
  std::erase_if(allies_, [this](EntityId id) { return scene().find(id) == nullptr; });
  allies_.push_back(ally->id());
}

}  // namespace anabasis
