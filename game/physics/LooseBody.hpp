#pragma once

#include "physics/PhysicsWorld.hpp"

class b2Body;
class b2Joint;

namespace anabasis {

struct LooseShape {
  Vec2 size;
  /// A ball as wide as `size`, and not a box.
  bool round = false;
  float density = 1.0F;
  /// The share of its speed that it keeps when it lands.
  float bounce = 0.1F;
};

/// A body that falls, turns and hits the terrain and others like it. It stops no Body and no ray.
/// It sleeps until something moves it, and must not outlive its world.
class LooseBody {
 public:
  /// In tiles a second, each second.
  static constexpr float gravity = 30.0F;

  LooseBody(PhysicsWorld& world, Vec2 foot, const LooseShape& shape);
  ~LooseBody();
  LooseBody(const LooseBody&) = delete;
  LooseBody& operator=(const LooseBody&) = delete;

  Vec2 centre() const;
  /// In radians, anticlockwise.
  float angle() const;
  Vec2 velocity() const { return velocityAt(centre()); }
  Vec2 velocityAt(Vec2 point) const;
  bool isAwake() const;
  bool overlaps(const Box& box) const;
  /// Whether it is in contact with the terrain or another loose body.
  bool isTouching() const;

  /// Ties the middle of its top to `anchor`, with a chain that is just taut.
  void hangFrom(Vec2 anchor);
  bool isHanging() const { return chain_ != nullptr; }
  void cutChain();

  /// Sets its velocity and its spin, in radians a second.
  void launch(Vec2 velocity, float spin);
  /// Sets it turning about the bottom edge on that side.
  void topple(Facing direction, float spin);
  /// Puts it upright, asleep and unchained with its foot there.
  void reset(Vec2 foot);
  void setPresent(bool present);

 private:
  LooseShape shape_;
  b2Body* body_;
  /// The fixed end of the chain.
  b2Body* hook_ = nullptr;
  b2Joint* chain_ = nullptr;
};

}  // namespace anabasis
