#include "components/hero/HeroDash.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

void HeroDash::create() {
  entity().get<HealthComponent>().addDefence(*this);
  entity().events().on(events::bounced, [this] { charged_ = true; });
  entity().events().on(events::restored, [this] { endsAt_ = longAgo; });
}

void HeroDash::update(Phase /*phase*/) {
  const auto& controls = entity().get<HeroControls>();
  if (!controls.hasControl()) {
    endsAt_ = std::min(endsAt_, time().now());
  }
  if (entity().get<PhysicsComponent>().isGrounded() || entity().get<HeroClimb>().isActive()) {
    charged_ = true;
  }
  if (controls.pressed(Button::Dash) && charged_ && time().reached(endsAt_ + settings_.cooldown)) {
    entity().face(facingOf(controls.horizontal(), entity().facing()));
    endsAt_ = time().now() + settings_.duration;
    charged_ = false;
    entity().cue("dash");
  }
}

void HeroDash::describe(Appearance& appearance) const {
  if (isActive()) {
    appearance.offer(PoseRank::Action, "dash",
                     1.0F - fractionOf(endsAt_ - time().now(), settings_.duration));
  }
}

bool isDashing(const Entity& entity) {
  const auto* dash = entity.find<HeroDash>();
  return dash != nullptr && dash->isActive();
}

}  // namespace anabasis
