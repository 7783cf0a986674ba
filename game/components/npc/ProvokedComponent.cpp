#include "components/npc/ProvokedComponent.hpp"

#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void ProvokedComponent::create() {
  entity().events().on(events::hurt, [this] {
    if (!isProvoked()) {
      spent_ = false;
      entity().cue("provoked", entity().identity().figure);
    }
    hurtAt_ = time().now();
  });
}

void ProvokedComponent::describe(Appearance& appearance) const {
  appearance.provoked = isProvoked();
}

}  // namespace anabasis
