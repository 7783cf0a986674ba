#pragma once

#include <memory>
#include <optional>

#include "core/TileMap.hpp"

namespace anabasis {

/// What a piece of terrain is like.
struct Surface {
  bool oneWay = false;
  /// Whether the surface is part of the map, so it neither moves nor vanishes.
  bool permanent = true;
  /// Where a one-way surface's top was when the step began.
  float top = 0.0F;
  /// The velocity during the latest step. A rider must match `nextVelocity`, that of the next.
  Vec2 velocity;
  Vec2 nextVelocity;
  /// Tells one surface that is not permanent from another. It is never dereferenced.
  const void* owner = nullptr;
  /// It stops no ray that is cast with RayStops::AtOpaque.
  bool hasCracks = false;
};

struct RayHit {
  Vec2 point;
  /// How far along the ray, from 0 to 1.
  float fraction = 0.0F;
  Surface surface;
};

enum class RayStops : std::uint8_t { AtSolid, AtPlatformsToo, AtOpaque };

/// The terrain and the bodies that move through it. Bodies collide with terrain, never with each
/// other. There is no gravity or friction: each body's owner sets its velocity.
class PhysicsWorld {
 public:
  explicit PhysicsWorld(TileMap map);
  ~PhysicsWorld();

  /// Advances one tick.
  void step();

  /// The nearest terrain on the segment. Bodies never stop a ray.
  std::optional<RayHit> castRay(Vec2 from, Vec2 to, RayStops stops = RayStops::AtSolid) const;
  bool lineIsClear(Vec2 from, Vec2 to) const { return !castRay(from, to); }
  /// Solid or one-way ground within `depth` tiles below `from`.
  std::optional<RayHit> floorBelow(Vec2 from, float depth) const {
    return castRay(from, from - Vec2{0.0F, depth}, RayStops::AtPlatformsToo);
  }

  const TileMap& map() const { return map_; }

 private:
  friend class Body;
  friend class KinematicBody;
  friend class LooseBody;
  struct Worlds;

  TileMap map_;
  std::unique_ptr<Worlds> worlds_;
};

}  // namespace anabasis
