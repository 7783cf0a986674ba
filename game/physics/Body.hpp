#pragma once

#include "physics/PhysicsWorld.hpp"

class b2Body;

namespace anabasis {

/// An upright, frictionless box that terrain stops. It must not outlive its world.
class Body {
 public:
  /// Feet within this many tiles of a surface are on it.
  static constexpr float footTolerance = 0.04F;
  /// In tiles a second: a body that rises from a surface faster than this has left it.
  static constexpr float liftOffSpeed = 0.5F;

  Body(PhysicsWorld& world, Vec2 foot, Vec2 size);
  ~Body();
  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;

  Vec2 foot() const;
  /// The velocity in tiles a second. After a step, what collisions left of it.
  Vec2 velocity() const;
  /// Call before each step.
  void setVelocity(Vec2 velocity);
  void teleport(Vec2 foot);
  /// Call after a step. Box2D finds no contact where a box's corner meets a rock's exactly, and
  /// lets the box go on into the rock.
  void backOutOfCorner();

  /// While set, one-way platforms let this body, and no other, fall through.
  void passPlatforms(bool passes) { passesPlatforms_ = passes; }
  /// Whether a one-way surface bears this body in the coming step.
  bool landsOn(const Surface& surface) const;

  /// What the body stands on. A body that is rising away from the floor stands on nothing.
  std::optional<RayHit> findGround() const;

 private:
  PhysicsWorld& world_;
  Vec2 size_;
  b2Body* body_;
  float footYBeforeStep_;
  float velocityYBeforeStep_ = 0.0F;
  bool passesPlatforms_ = false;
};

}  // namespace anabasis
