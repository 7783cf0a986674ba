#pragma once

#include "physics/PhysicsWorld.hpp"

class b2Body;

namespace anabasis {

/// Terrain that can move or vanish: a lift, a gate, a cloud. It must not outlive its world.
class Slab {
 public:
  /// A one-way slab is only the top edge of `box`.
  Slab(PhysicsWorld& world, const Box& box, bool oneWay);
  ~Slab();
  Slab(const Slab&) = delete;
  Slab& operator=(const Slab&) = delete;

  /// Makes the coming step carry it to `offset` from where it was built. Call it on every tick,
  /// with the offset that the tick after will ask for.
  void glideTo(Vec2 offset, Vec2 nextOffset);
  void setPresent(bool present);

 private:
  PhysicsWorld& world_;
  float builtTop_;
  Surface surface_;
  b2Body* collisionBody_;
  b2Body* rayBody_;
};

}  // namespace anabasis
