#include "components/hero/HeroMotor.hpp"

#include <cmath>

#include "components/health/Hit.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "entities/Appearance.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroMotor::create() {
  controls_ = &entity().get<HeroControls>();
  physics_ = &entity().get<PhysicsComponent>();
  Events& own = entity().events();
  own.on(events::struck, [this](const Hit& hit) {
    const float push = hit.knockback * settings_.run.lightness;
    if (push > 0.0F) {
      state_.speed = sign(hit.direction) * push;
      hero_rules::setRise(state_, push);
      controls_->stun(settings_.run.hitStun);
    }
  });
  own.on(events::bounced, [this] { hero_rules::bounce(state_, settings_.jump); });
  own.on(events::restored, [this] {
    state_.speed = 0.0F;
    state_.dashEndsAt = longAgo;
    state_.climbing = false;
    hero_rules::setRise(state_, 0.0F);
  });
}

HeroStep HeroMotor::beginStep() const {
  const std::optional<RayHit>& ground = physics_->ground();
  const auto* inventory = entity().find<InventoryComponent>();
  return {.map = scene().physics().map(),
          .now = time().now(),
          .input = controls_->input(),
          .foot = entity().position(),
          .size = entity().size(),
          .grounded = ground.has_value(),
          .onOneWayFloor = ground && ground->surface.oneWay,
          .floorRise = ground ? ground->surface.nextVelocity.y : 0.0F,
          .airJumps = inventory != nullptr ? inventory->bonus(&ItemSpec::airJumps) : 0,
          .mayGlide = inventory != nullptr && inventory->abilities().glides,
          .updraught = physics_->current().y,
          .facing = entity().facing()};
}

void HeroMotor::endStep(const HeroStep& step) {
  entity().face(step.facing);
  if (step.cue) {
    entity().cue(step.cue->name, step.cue->detail);
  }
  if (step.nudge != 0.0F) {
    physics_->nudge({step.nudge, 0.0F});
  }
}

void HeroMotor::update(Phase phase) {
  HeroStep step = beginStep();
  if (phase == Phase::Input) {
    hero_rules::chooseMode(state_, step, settings_);
    endStep(step);
  } else if (phase == Phase::Movement) {
    move(step);
  } else {
    hero_rules::settle(state_, step, physics_->velocity().y);
    landedAt_ = step.cue ? time().now() : landedAt_;
    endStep(step);
  }
}

void HeroMotor::move(HeroStep& step) {
  const Vec2 velocity = hero_rules::chooseVelocity(state_, step, settings_);
  endStep(step);
  physics_->passPlatforms(hero_rules::passesPlatforms(state_, step.now));
  physics_->setVelocity(velocity);
  if (step.grounded && mode() == HeroMode::Free) {
    cueFootsteps();
  }
}

void HeroMotor::cueFootsteps() {
  constexpr float tilesPerStep = 2.2F;
  tilesSinceStep_ += std::abs(physics_->velocity().x) * secondsPerTick;
  if (tilesSinceStep_ > tilesPerStep) {
    tilesSinceStep_ = 0.0F;
    entity().cue("step");
  }
}

void HeroMotor::describe(Appearance& appearance) const {
  const float pace = std::abs(physics_->velocity().x) / settings_.run.speed;
  if (physics_->isGrounded() && pace > 0.1F) {
    appearance.offer(PoseRank::Gait, pace > 0.5F ? "run" : "walk");
  }
}

}  // namespace anabasis
