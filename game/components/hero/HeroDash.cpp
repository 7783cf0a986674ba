#include "components/hero/HeroDash.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroMotor.hpp"
#include "entities/Appearance.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroDash::create() {
  auto& motor = entity().get<HeroMotor>();
  motor.settings().dash = forMotor_.value_or(motor.settings().dash);
  motor_ = &motor;
  entity().get<HealthComponent>().addDefence(*this);
}

bool HeroDash::isActive() const {
  return motor_->mode() == HeroMode::Dashing;
}

float HeroDash::speed() const {
  return motor_->settings().dash.speed();
}

void HeroDash::describe(Appearance& appearance) const {
  if (isActive()) {
    const Ticks left = motor_->state().dashEndsAt - time().now();
    appearance.offer(PoseRank::Action, "dash",
                     1.0F - fractionOf(left, motor_->settings().dash.duration));
  }
}

void HeroDash::addTo(StateHash& hash) const {
  hash.add(motor_->state().dashEndsAt, motor_->state().dashCharged);
}

bool isDashing(const Entity& entity) {
  const auto* dash = entity.find<HeroDash>();
  return dash != nullptr && dash->isActive();
}

}  // namespace anabasis
