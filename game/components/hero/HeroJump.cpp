#include "components/hero/HeroJump.hpp"

#include "components/hero/HeroMotor.hpp"
#include "entities/Appearance.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroJump::create() {
  motor_ = &entity().get<HeroMotor>();
  motor_->settings().jump = forMotor_.value_or(motor_->settings().jump);
}

void HeroJump::setSpeed(float speed) {
  hero_rules::setRise(motor_->state(), speed);
}

bool HeroJump::isDropping() const {
  return !time().reached(motor_->state().dropEndsAt);
}

void HeroJump::describe(Appearance& appearance) const {
  constexpr Ticks landingPose = 8;
  const Ticks sinceLanding = time().since(motor_->landedAt());
  if (motor_->state().gliding) {
    appearance.offer(PoseRank::Gait, "glide");
  } else if (!entity().get<PhysicsComponent>().isGrounded()) {
    appearance.offer(PoseRank::Gait, motor_->state().rise > 0.0F ? "jump" : "fall");
  } else if (sinceLanding < landingPose) {
    appearance.offer(PoseRank::Rest, "land", fractionOf(sinceLanding, landingPose));
  }
}

void HeroJump::addTo(StateHash& hash) const {
  const HeroState& state = motor_->state();
  hash.add(state.rise, state.supportedAt, state.jumpPressedAt, state.gliding);
}

void HeroJump::heedControls() {
  HeroStep step = motor_->beginStep();
  hero_rules::tryJump(motor_->state(), step, motor_->settings().jump);
  motor_->endStep(step);
}

float HeroJump::advance() {
  HeroStep step = motor_->beginStep();
  const float meanRise = hero_rules::applyGravity(motor_->state(), step, motor_->settings().jump);
  motor_->endStep(step);
  return meanRise;
}

}  // namespace anabasis
