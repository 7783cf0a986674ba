#pragma once

#include <optional>

#include "entities/Component.hpp"
#include "physics/Body.hpp"

namespace anabasis {

/// Gives its entity a body, and keeps the entity's position at that body's feet.
class PhysicsComponent final : public Component {
 public:
  /// In tiles: a moving floor steers the drift of a body whose middle is no higher over it than
  /// this.
  static constexpr float carryHeight = 12.0F;

  PhysicsComponent() : Component{Phase::Contacts} {}

  /// Sets the velocity for the coming step, relative to whatever the body stands on.
  void setVelocity(Vec2 velocity);
  /// The velocity relative to the floor: what collisions left of the latest setVelocity().
  Vec2 velocity() const { return velocity_; }
  void teleport(Vec2 foot);
  /// A small correction that, unlike a teleport, is drawn as movement.
  void nudge(Vec2 offset);
  void passPlatforms(bool passes) {
    passesPlatforms_ = passes;
    body_->passPlatforms(passes);
  }

  const std::optional<RayHit>& ground() const { return ground_; }
  bool isGrounded() const { return ground_.has_value(); }
  bool isBelowTheMap() const;
  /// In mid-air: the sideways speed that it has from the moving floor that it left. That follows
  /// the floor while the body is over it, so that a standing jump comes down where it went up.
  float drift() const { return drift_; }

  /// Adds a belt's or a wind's flow, in tiles a second, for the coming step alone. The body is
  /// carried sideways. What the upward part does is for its owner to decide.
  void addCurrent(Vec2 flow) { current_ += flow; }
  Vec2 current() const { return current_; }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(velocity_, drift_); }

 private:
  void updateDrift();

  std::optional<Body> body_;
  std::optional<RayHit> ground_;
  Vec2 velocity_;
  Vec2 carriedAt_;
  Vec2 current_;
  float drift_ = 0.0F;
  /// The Surface::owner of the floor that it last stood on.
  const void* carrier_ = nullptr;
  bool passesPlatforms_ = false;
};

}  // namespace anabasis
