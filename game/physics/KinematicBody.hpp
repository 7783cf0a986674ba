#pragma once

#include <vector>

#include "physics/PhysicsWorld.hpp"

class b2Body;
class b2World;

namespace anabasis {

/// Terrain that can move or vanish: a lift, a gate, a cloud. It must not outlive its world.
class KinematicBody {
 public:
  /// A one-way body is only the top edge of `box`.
  KinematicBody(PhysicsWorld& world, const Box& box, bool oneWay);
  ~KinematicBody();
  KinematicBody(const KinematicBody&) = delete;
  KinematicBody& operator=(const KinematicBody&) = delete;

  /// Makes the coming step carry the body to `offset` from where it was built. Call it on every
  /// tick, with the offset that the tick after will ask for.
  void glideTo(Vec2 offset, Vec2 nextOffset);
  void setPresent(bool present);
  void crack() { surface_.hasCracks = true; }

 private:
  friend struct PhysicsWorld::Worlds;

  b2Body* buildIn(b2World& world) const;
  /// Adds the body to a collision world that was created after it.
  void copyInto(b2World& world);

  PhysicsWorld& world_;
  /// The box in which the body was built, before any movement.
  Box box_;
  Surface surface_;
  /// The body's copy in each collision world.
  std::vector<b2Body*> collisionBodies_;
  b2Body* rayBody_;
};

using Slab [[deprecated("use KinematicBody")]] = KinematicBody;

}  // namespace anabasis
