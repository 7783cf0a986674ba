#pragma once

// Private to this layer: the only header that includes Box2D.

#include <bit>
#include <deque>

#include <box2d/box2d.h>

#include "physics/PhysicsWorld.hpp"

namespace anabasis {

/// The layer table: what each fixture is, and what it meets.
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

struct PhysicsWorld::Worlds {
  std::deque<Surface> surfaces;
  ContactRules rules;
  b2World collisions{b2Vec2{0.0F, 0.0F}};
  /// The terrain again, without bodies. Box2D filters a ray only after testing each shape on its
  /// way, so rays cast among a crowd would cost quadratic time.
  b2World rays{b2Vec2{0.0F, 0.0F}};
};

}  // namespace anabasis
