#include "components/hero/HeroShield.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroJavelin.hpp"
#include "components/hero/HeroSpear.hpp"
#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void HeroShield::create() {
  entity().get<HealthComponent>().addDefence(*this);
  entity().events().on(events::died, [this] { aegisEndsAt_ = longAgo; });
}

void HeroShield::update(Phase /*phase*/) {
  const bool wasRaised = raised_;
  raised_ = entity().get<HeroControls>().held(Button::Shield) && !isDashing(entity()) &&
            !entity().get<HeroSpear>().isCommitted() && !entity().get<HeroJavelin>().isThrowing() &&
            !entity().get<HeroClimb>().isActive();
  if (raised_ && !wasRaised) {
    entity().cue("shieldUp");
    if (time().since(parryOpenedAt_) >= settings_.parryCooldown) {
      parryOpenedAt_ = time().now();
    }
  }
}

HitResult HeroShield::intercept(const Hit& hit) {
  const bool frontal = raised_ && hit.direction == opposite(entity().facing());
  if (!hit.blockable || (!frontal && aegisLeft() == 0)) {
    return HitResult::Landed;
  }
  const bool parried = frontal && time().since(parryOpenedAt_) < settings_.parryWindow;
  entity().cueAt(entity().centre() - Vec2{sign(hit.direction) * 0.5F, 0.0F},
                 parried ? "parry" : "block");
  return parried ? HitResult::Parried : HitResult::Blocked;
}

void HeroShield::describe(Appearance& appearance) const {
  appearance.aegis = aegisLeft() > 0;
  if (raised_) {
    appearance.overlay = {"shield", fractionOf(time().since(parryOpenedAt_), 4)};
  }
}

}  // namespace anabasis
