#include "components/hero/HeroClimb.hpp"

#include "components/hero/HeroMotor.hpp"
#include "entities/Appearance.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroClimb::create() {
  motor_ = &entity().get<HeroMotor>();
  motor_->settings().climbSpeed = forMotor_.value_or(motor_->settings().climbSpeed);
}

bool HeroClimb::isActive() const {
  return motor_->state().climbing;
}

void HeroClimb::describe(Appearance& appearance) const {
  if (isActive()) {
    appearance.offer(PoseRank::Action, "climb");
  }
}

Vec2 HeroClimb::velocity() const {
  return hero_rules::climbVelocity(motor_->state(), motor_->beginStep(),
                                   motor_->settings().climbSpeed);
}

void HeroClimb::letGo() {
  hero_rules::letGoOfLadder(motor_->state(), time().now());
}

}  // namespace anabasis
