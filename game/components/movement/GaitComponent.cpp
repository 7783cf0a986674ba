#include "components/movement/GaitComponent.hpp"

#include "components/TaskEvents.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

void GaitComponent::create() {
  movement_ = &entity().get<PhysicsMovementComponent>();
  physics_ = &entity().get<PhysicsComponent>();
  Events& own = entity().events();
  own.on(events::wanderStart, [this] {
    moving_ = "walk";
    standing_ = "idle";
  });
  own.on(events::chaseStart, [this] {
    if (standing_ == "idle") {
      entity().cue("notice", entity().identity().figure);
    }
    moving_ = "run";
    standing_ = "threaten";
  });
  own.on(events::standStart, [this](const StandingPose& pose) {
    moving_ = "walk";
    standing_ = pose.clip;
  });
}

void GaitComponent::describe(Appearance& appearance) const {
  if (movement_->settings().flies) {
    appearance.offer(PoseRank::Gait, movement_->isMoving() ? "fly" : standing_);
  } else if (!physics_->isGrounded()) {
    appearance.offer(PoseRank::Gait,
                     movement_->isInFlight() && physics_->velocity().y > 0.0F ? "jump" : "fall");
  } else {
    appearance.offer(PoseRank::Gait, movement_->isMoving() ? moving_ : standing_);
  }
}

}  // namespace anabasis
