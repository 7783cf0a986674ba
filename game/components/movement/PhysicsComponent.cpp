#include "components/movement/PhysicsComponent.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

void PhysicsComponent::create() {
  body_.emplace(scene().physics(), entity().position(), entity().size());
  ground_ = body_->findGround();
}

void PhysicsComponent::setVelocity(Vec2 velocity) {
  updateDrift();
  carriedAt_ = ground_ ? ground_->surface.nextVelocity : Vec2{drift_, 0.0F};
  carriedAt_.x += current_.x;
  body_->setVelocity(velocity + carriedAt_);
}

void PhysicsComponent::updateDrift() {
  if (passesPlatforms_) {
    carrier_ = nullptr;
    drift_ = 0.0F;
  } else if (ground_) {
    carrier_ = ground_->surface.owner;
    drift_ = ground_->surface.nextVelocity.x;
  } else if (carrier_ != nullptr) {
    const std::optional<RayHit> below =
        scene().physics().floorBelow(entity().centre(), carryHeight);
    if (below && below->surface.owner == carrier_) {
      drift_ = below->surface.velocity.x;
    }
  }
}

void PhysicsComponent::teleport(Vec2 foot) {
  carrier_ = nullptr;
  drift_ = 0.0F;
  body_->teleport(foot);
  body_->setVelocity({});
  velocity_ = {};
  entity().placeAt(foot);
  ground_ = body_->findGround();
}

void PhysicsComponent::nudge(Vec2 offset) {
  body_->teleport(body_->foot() + offset);
  entity().moveTo(body_->foot());
}

void PhysicsComponent::update(Phase /*phase*/) {
  body_->backOutOfCorner();
  current_ = {};
  velocity_ = body_->velocity() - carriedAt_;
  ground_ = body_->findGround();
  Vec2 foot = body_->foot();
  if (ground_) {
    // Box2D lets a resting body settle anywhere within its slop. Ranges need the exact floor.
    foot.y = ground_->point.y;
  }
  entity().moveTo(foot);
}

bool PhysicsComponent::isBelowTheMap() const {
  return entity().bounds().max.y < 0.0F;
}

void PhysicsComponent::describe(Appearance& appearance) const {
  appearance.velocity = velocity_;
}

}  // namespace anabasis
