#pragma once

// Private to this layer: the only header that includes Box2D.

#include <bit>
#include <deque>
#include <optional>
#include <vector>

#include <box2d/box2d.h>

#include "physics/Outline.hpp"
#include "physics/PhysicsWorld.hpp"

namespace anabasis {

/// Collision layers: the category of each fixture, and the mask of what it collides with.
namespace layer {
inline constexpr std::uint16_t terrain = 1;
inline constexpr std::uint16_t body = 2;
inline constexpr std::uint16_t terrainMeets = body;
inline constexpr std::uint16_t bodyMeets = terrain;
}  // namespace layer

inline b2Vec2 toBox2d(Vec2 v) {
  return {v.x, v.y};
}
inline Vec2 fromBox2d(b2Vec2 v) {
  return {v.x, v.y};
}

/// A terrain fixture carries its Surface, and a body's fixture its Body.
template <class Owner>
const Owner& ownerOf(b2Fixture& fixture) {
  return *std::bit_cast<const Owner*>(fixture.GetUserData().pointer);
}

void attachTerrain(b2Body& body, const b2Shape& shape, const Surface& surface);

/// Decides which contacts count: one-way platforms, and the joins between surfaces.
class ContactRules final : public b2ContactListener {
 public:
  void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
};

/// The same for loose bodies. It also gives the terrain the friction that it has for them alone.
class LooseContactRules final : public b2ContactListener {
 public:
  void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
};

class KinematicBody;

struct PhysicsWorld::Worlds {
  explicit Worlds(const TileMap& map);

  /// The first of the `collisions` that is not full, which may be a new one.
  b2World& roomForBody();
  /// The world of the loose bodies, which is made when the first asks for it.
  b2World& looseWorld();
  void buildTerrain(b2World& world) const;

  std::vector<Loop> outlines;
  std::vector<PlatformSpan> platforms;
  Surface rock;
  /// The surface of each of `platforms`.
  std::vector<Surface> platformSurfaces;
  std::vector<KinematicBody*> kinematicBodies;
  ContactRules rules;
  /// Box2D finds every pair of overlapping bodies before it asks whether they may collide, which in
  /// a crowd costs quadratic time. Bodies never meet, so they are dealt out among worlds that each
  /// have a copy of the terrain.
  std::deque<b2World> collisions;
  /// A copy of the terrain for ray casts, without bodies. Box2D filters a ray only after testing
  /// each shape on its way, so rays cast among a crowd would cost quadratic time.
  b2World rays{b2Vec2{0.0F, 0.0F}};
  LooseContactRules looseRules;
  /// The only world with gravity, and the only one whose bodies meet each other.
  std::optional<b2World> loose;
};

}  // namespace anabasis
