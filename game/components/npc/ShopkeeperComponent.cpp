#include "components/npc/ShopkeeperComponent.hpp"

#include "components/hero/HeroControls.hpp"
#include "components/hero/ShopDisplay.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

bool ShopkeeperComponent::isTrading() const {
  const Entity* hero = scene().hero();
  return hero != nullptr && hero->get<ShopDisplay>().offer().keeper == entity().id();
}

void ShopkeeperComponent::closeIfTrading() {
  if (isTrading()) {
    scene().hero()->events().trigger(events::closeShop);
  }
}

void ShopkeeperComponent::update(Phase /*phase*/) {
  if (!heroIsWithin(entity(), range_)) {
    closeIfTrading();
  } else if (heroInteractsWith(entity(), range_)) {
    scene().hero()->events().trigger(events::openShop, offer_);
  }
}

void ShopkeeperComponent::describe(Appearance& appearance) const {
  if (isTrading()) {
    appearance.prompt.clear();
    appearance.speech.clear();
  } else if (heroIsWithin(entity(), range_)) {
    appearance.prompt = "Trade";
  }
}

}  // namespace anabasis
