#include "components/hero/HeroShield.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroControls.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/hero/HeroRiposte.hpp"
#include "components/hero/rules/HeroArms.hpp"
#include "entities/Entity.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroShield::create() {
  motor_ = &entity().get<HeroMotor>();
  entity().get<HealthComponent>().addDefence(*this);
  entity().events().on(events::died, [this] { aegisEndsAt_ = longAgo; });
  entity().events().on(events::restored, [this] { motor_->state().guard = {}; });
}

void HeroShield::update(Phase /*phase*/) {
  HeroStep step = motor_->beginStep();
  hero_rules::tryShield(motor_->state(), step, settings_);
  motor_->endStep(step);
}

bool HeroShield::isRaised() const {
  return motor_->state().shielding;
}

float HeroShield::strain() const {
  const HeroState& state = motor_->state();
  return time().reached(state.guard.mendsAt)
             ? fractionOf(hero_rules::guardStrain(state, time().now(), settings_),
                          settings_.breaksAfter)
             : 1.0F;
}

HitResult HeroShield::intercept(const Hit& hit) {
  const HitResult result =
      hit.blockable ? hero_rules::shieldResult(motor_->state(), entity().facing(), hit.direction,
                                               aegisLeft() > 0, time().now(), settings_)
                    : HitResult::Landed;
  if (result == HitResult::Landed) {
    return result;
  }
  const bool breaks = result == HitResult::Blocked && aegisLeft() == 0 &&
                      hero_rules::strainGuard(motor_->state(), time().now(), settings_);
  const Vec2 point = entity().centre() - Vec2{sign(hit.direction) * 0.5F, 0.0F};
  if (breaks) {
    entity().get<HeroControls>().stun(settings_.breakStun);
    entity().cueAt(point, "guardBreak");
    scene().record(journal::Defended{entity().label(), hit.source, "broken"});
  } else {
    const bool parried = result == HitResult::Parried;
    entity().cueAt(point, parried ? "parry" : "block");
    scene().record(
        journal::Defended{entity().label(), hit.source, parried ? "parried" : "blocked"});
  }
  if (auto* riposte = result == HitResult::Parried ? entity().find<HeroRiposte>() : nullptr) {
    riposte->answer(hit);
  }
  return result;
}

void HeroShield::describe(Appearance& appearance) const {
  appearance.aegis = aegisLeft() > 0;
  const HeroState::Guard& guard = motor_->state().guard;
  if (!time().reached(guard.mendsAt) && time().since(guard.blockedAt) < settings_.breakStun) {
    appearance.offer(PoseRank::Stagger, "stagger");
  }
  if (isRaised()) {
    appearance.overlay = {"shield", fractionOf(time().since(motor_->state().parryOpenedAt), 4)};
  }
}

void HeroShield::addTo(StateHash& hash) const {
  hash.add(isRaised(), motor_->state().parryOpenedAt, aegisEndsAt_, motor_->state().guard.strain,
           motor_->state().guard.blockedAt);
}

}  // namespace anabasis
