#include "components/hero/PetrifiedComponent.hpp"

#include "components/health/Hit.hpp"
#include "components/hero/HeroControls.hpp"
#include "components/hero/HeroEvents.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

void PetrifiedComponent::create() {
  entity().events().on(events::struck, [this](const Hit& hit) {
    // A second gaze is a hit like any other, so two gorgons cannot hold him for ever.
    if (ticksLeft() > 0) {
      breakFree();
    } else if (hit.petrifies > 0) {
      endsAt_ = time().now() + hit.petrifies;
      entity().cue("petrify");
    }
  });
  entity().events().on(events::restored, [this] { endsAt_ = longAgo; });
}

void PetrifiedComponent::update(Phase /*phase*/) {
  if (ticksLeft() > 0) {
    // Tick by tick, so that no shorter stun frees him, and the breaking hit keeps its own.
    entity().get<HeroControls>().stun(1);
  } else if (time().now() == endsAt_) {
    breakFree();
  }
}

void PetrifiedComponent::breakFree() {
  endsAt_ = longAgo;
  entity().cue("unpetrify");
}

void PetrifiedComponent::describe(Appearance& appearance) const {
  appearance.petrified = ticksLeft() > 0;
}

}  // namespace anabasis
