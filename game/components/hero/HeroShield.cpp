#include "components/hero/HeroShield.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/hero/rules/HeroArms.hpp"
#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"

namespace anabasis {

void HeroShield::create() {
  motor_ = &entity().get<HeroMotor>();
  entity().get<HealthComponent>().addDefence(*this);
  entity().events().on(events::died, [this] { aegisEndsAt_ = longAgo; });
}

void HeroShield::update(Phase /*phase*/) {
  HeroStep step = motor_->beginStep();
  hero_rules::tryShield(motor_->state(), step, settings_);
  motor_->endStep(step);
}

bool HeroShield::isRaised() const {
  return motor_->state().shielding;
}

HitResult HeroShield::intercept(const Hit& hit) {
  const HitResult result =
      hit.blockable ? hero_rules::shieldResult(motor_->state(), entity().facing(), hit.direction,
                                               aegisLeft() > 0, time().now(), settings_)
                    : HitResult::Landed;
  if (result != HitResult::Landed) {
    entity().cueAt(entity().centre() - Vec2{sign(hit.direction) * 0.5F, 0.0F},
                   result == HitResult::Parried ? "parry" : "block");
  }
  return result;
}

void HeroShield::describe(Appearance& appearance) const {
  appearance.aegis = aegisLeft() > 0;
  if (isRaised()) {
    appearance.overlay = {"shield", fractionOf(time().since(motor_->state().parryOpenedAt), 4)};
  }
}

void HeroShield::addTo(StateHash& hash) const {
  hash.add(isRaised(), motor_->state().parryOpenedAt, aegisEndsAt_);
}

}  // namespace anabasis
