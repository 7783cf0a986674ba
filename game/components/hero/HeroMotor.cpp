#include "components/hero/HeroMotor.hpp"

#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/HeroShield.hpp"
#include "components/hero/HeroSpear.hpp"
#include "entities/Entity.hpp"

namespace anabasis {
namespace {

constexpr float tilesPerStep = 2.2F;
/// While he is stunned, knockback fades at this fraction of his usual braking.
constexpr float stunnedGrip = 0.25F;

}  // namespace

void HeroMotor::create() {
  controls_ = &entity().get<HeroControls>();
  jump_ = &entity().get<HeroJump>();
  physics_ = &entity().get<PhysicsComponent>();
  entity().events().on(events::struck, [this](const Hit& hit) {
    const float push = hit.knockback * settings_.lightness;
    if (push > 0.0F) {
      speed_ = sign(hit.direction) * push;
      jump_->setSpeed(push);
      controls_->stun(settings_.hitStun);
    }
  });
  entity().events().on(events::restored, [this] { speed_ = 0.0F; });
}

void HeroMotor::update(Phase /*phase*/) {
  const auto& dash = entity().get<HeroDash>();
  const auto& climb = entity().get<HeroClimb>();
  jump_->heedControls();
  physics_->passPlatforms(climb.isActive() || jump_->isDropping());
  if (dash.isActive()) {
    // He leaves a dash at a run if he is steering that way, and otherwise stops where it ends.
    const float forwards = sign(entity().facing());
    speed_ = controls_->horizontal() == forwards ? forwards * settings_.speed : 0.0F;
    jump_->setSpeed(0.0F);
    physics_->setVelocity({forwards * dash.speed(), 0.0F});
  } else if (climb.isActive()) {
    speed_ = 0.0F;
    jump_->setSpeed(0.0F);
    physics_->setVelocity(climb.velocity());
  } else {
    run();
    physics_->setVelocity({speed_, jump_->advance()});
  }
}

void HeroMotor::run() {
  const auto& spear = entity().get<HeroSpear>();
  const float steering = controls_->horizontal();
  if (!spear.isCommitted()) {
    entity().face(facingOf(steering, entity().facing()));
  }
  float topSpeed = settings_.speed;
  if (physics_->isGrounded()) {
    topSpeed *= entity().get<HeroShield>().isRaised() ? settings_.whileShielding : 1.0F;
    topSpeed *= spear.isThrusting() ? settings_.whileThrusting : 1.0F;
    tilesSinceStep_ += std::abs(physics_->velocity().x) * secondsPerTick;
    if (tilesSinceStep_ > tilesPerStep) {
      tilesSinceStep_ = 0.0F;
      entity().cue("step");
    }
  }
  const float grip = controls_->hasControl() ? 1.0F : stunnedGrip;
  const float acceleration = grip * settings_.speed / settings_.secondsToFullSpeed;
  speed_ = approach(speed_, steering * topSpeed, acceleration * secondsPerTick);
}

void HeroMotor::describe(Appearance& appearance) const {
  const float pace = std::abs(physics_->velocity().x) / settings_.speed;
  if (physics_->isGrounded() && pace > 0.1F) {
    appearance.offer(PoseRank::Gait, pace > 0.5F ? "run" : "walk");
  }
}

}  // namespace anabasis
