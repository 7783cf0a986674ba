#pragma once

#include <optional>

#include "entities/Component.hpp"
#include "physics/Body.hpp"

namespace anabasis {

/// Gives its entity a body, and keeps the entity's position at that body's feet.
class PhysicsComponent final : public Component {
 public:
  PhysicsComponent() : Component{Phase::Contacts} {}

  /// Sets the velocity for the coming step, relative to whatever the body stands on.
  void setVelocity(Vec2 velocity);
  /// The velocity relative to the floor: what collisions left of the latest setVelocity().
  Vec2 velocity() const { return velocity_; }
  void teleport(Vec2 foot);
  /// A small correction that, unlike a teleport, is drawn as movement.
  void nudge(Vec2 offset);
  void passPlatforms(bool passes) { body_->passPlatforms(passes); }

  const std::optional<RayHit>& ground() const { return ground_; }
  bool isGrounded() const { return ground_.has_value(); }
  bool isBelowTheMap() const;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(velocity_); }

 private:
  std::optional<Body> body_;
  std::optional<RayHit> ground_;
  Vec2 velocity_;
  Vec2 carriedAt_;
};

}  // namespace anabasis
