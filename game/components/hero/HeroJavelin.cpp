#include "components/hero/HeroJavelin.hpp"

#include "components/combat/ProjectileComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "components/hero/rules/HeroArms.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

void HeroJavelin::create() {
  motor_ = &entity().get<HeroMotor>();
  entity().events().on(events::rested, [this] { thrown_ = 0; });
  entity().events().on(events::restored, [this] { thrown_ = 0; });
}

int HeroJavelin::capacity() const {
  return settings_.count + entity().get<InventoryComponent>().bonus(&ItemSpec::javelins);
}

bool HeroJavelin::isThrowing() const {
  return hero_rules::isThrowing(motor_->state(), time().now());
}

void HeroJavelin::update(Phase /*phase*/) {
  HeroStep step = motor_->beginStep();
  if (!hero_rules::wantsToThrow(motor_->state(), step)) {
    return;
  }
  if (remaining() <= 0) {
    entity().get<InventoryComponent>().refuse("No javelins left. An altar refills them.");
    return;
  }
  ++thrown_;
  thrownAt_ = time().now();
  hero_rules::beginThrow(motor_->state(), step, settings_);
  motor_->endStep(step);
  Flight flight = hero_rules::javelinFlight(step.facing, settings_);
  const int extra = entity().get<InventoryComponent>().bonus(&ItemSpec::javelinDamage);
  flight.hit = Hit{entity().label(), "javelin", settings_.damage + extra, step.facing, 6.0F};
  launch(scene(), extra > 0 ? "fire_javelin" : "javelin",
         hero_rules::throwingHand(step.foot, step.size.y), {0.3F, 0.3F}, flight);
}

void HeroJavelin::describe(Appearance& appearance) const {
  if (isThrowing() && appearance.overlay.clip.empty()) {
    // The javelin leaves at once, so the clip starts where the arm is already out.
    const float progress = fractionOf(time().since(thrownAt_), settings_.cooldown);
    appearance.overlay = {"throw", 0.15F + 0.85F * progress};
  }
}

}  // namespace anabasis
