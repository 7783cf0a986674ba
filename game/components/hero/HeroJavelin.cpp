#include "components/hero/HeroJavelin.hpp"

#include "components/combat/ProjectileComponent.hpp"
#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroSpear.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

void HeroJavelin::create() {
  entity().events().on(events::rested, [this] { thrown_ = 0; });
  entity().events().on(events::restored, [this] { thrown_ = 0; });
}

int HeroJavelin::capacity() const {
  return settings_.count + entity().get<InventoryComponent>().bonus(&ItemSpec::javelins);
}

void HeroJavelin::update(Phase /*phase*/) {
  const auto& controls = entity().get<HeroControls>();
  if (!controls.pressed(Button::Special) || isThrowing() || isDashing(entity()) ||
      entity().get<HeroSpear>().isCommitted() || entity().get<HeroClimb>().isActive()) {
    return;
  }
  if (remaining() <= 0) {
    entity().get<InventoryComponent>().refuse("No javelins left. An altar refills them.");
    return;
  }
  ++thrown_;
  thrownAt_ = time().now();
  entity().face(facingOf(controls.horizontal(), entity().facing()));
  entity().cue("throw");
  const Facing facing = entity().facing();
  launch(scene(), "javelin",
         entity().ahead({0.0F, entity().size().y * JavelinSettings::handHeight}), {0.3F, 0.3F},
         {.side = Flight::Side::Hero,
          .velocity = {sign(facing) * settings_.speed, JavelinSettings::lift},
          .gravity = JavelinSettings::gravity,
          .lifetime = ticksPerSecond,
          .hit = Hit{entity().label(), "javelin", settings_.damage, facing, 6.0F}});
}

void HeroJavelin::describe(Appearance& appearance) const {
  if (isThrowing() && appearance.overlay.clip.empty()) {
    // The javelin leaves at once, so the clip starts where the arm is already out.
    const float progress = fractionOf(time().since(thrownAt_), settings_.cooldown);
    appearance.overlay = {"throw", 0.15F + 0.85F * progress};
  }
}

}  // namespace anabasis
