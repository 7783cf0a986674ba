#include "components/hero/HeroEvents.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

void restoreHero(Entity& hero, Vec2 foot) {
  hero.get<HealthComponent>().revive();
  hero.get<PhysicsComponent>().teleport(foot);
  hero.events().trigger(events::restored);
}

}  // namespace anabasis
