#include "components/hero/PoisonEffectComponent.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void PoisonEffectComponent::create() {
  entity().events().on(events::died, [this] { cure(); });
  entity().events().on(events::restored, [this] { cure(); });
}

void PoisonEffectComponent::apply(const Dose& dose, const Name& source) {
  pulses_.start(dose, time().now());
  source_ = source;
}

void PoisonEffectComponent::update(Phase /*phase*/) {
  if (const int amount = pulses_.take(time().now()); amount > 0) {
    entity().cueAt(entity().centre(), "poison");
    entity().get<HealthComponent>().drain(amount, source_, "poison");
  }
}

void PoisonEffectComponent::describe(Appearance& appearance) const {
  appearance.poisoned = isActive();
}

}  // namespace anabasis
