#include "components/hero/HeroControls.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/health/Reach.hpp"
#include "components/hero/HeroEvents.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroControls::create() {
  entity().events().on(events::died, [this] { alive_ = false; });
  entity().events().on(events::restored, [this] {
    alive_ = true;
    endStun();
  });
}

bool heroIsWithin(const Entity& who, float range) {
  const Entity* hero = livingHero(who.scene());
  return hero != nullptr && withinRange(distance(hero->position(), who.position()), range) &&
         hasClearLine(who.centre(), *hero);
}

bool heroInteractsWith(const Entity& who, float range) {
  return heroIsWithin(who, range) && who.scene().hero()->get<HeroControls>().take(Button::Interact);
}

}  // namespace anabasis
