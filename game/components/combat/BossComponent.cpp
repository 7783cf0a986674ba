#include "components/combat/BossComponent.hpp"

#include <algorithm>

#include "components/combat/AttackerComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void BossComponent::create() {
  entity().events().on(events::hurt, [this] { enterDuePhase(); });
}

void BossComponent::update(Phase /*phase*/) {
  const auto& perception = entity().get<PerceptionComponent>();
  const float reach =
      std::max(perception.noticeRange(false), isEngaged() ? 2 * perception.settings().view : 0.0F);
  if (perception.targetWithin(reach) && perception.hasLineOfSight()) {
    sawHeroAt_ = time().now();
  }
}

void BossComponent::enterDuePhase() {
  const auto& health = entity().get<HealthComponent>();
  const float left = static_cast<float>(health.current()) / static_cast<float>(health.max());
  const auto due = static_cast<int>(
      std::ranges::count_if(phaseFractions_, [left](float fraction) { return left <= fraction; }));
  auto& attacker = entity().get<AttackerComponent>();
  if (due > attacker.bossPhase() && health.isAlive()) {
    attacker.setBossPhase(due);
    entity().cue("phase", entity().identity().figure);
  }
}

}  // namespace anabasis
