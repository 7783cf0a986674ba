#include "physics/Worlds.hpp"

#include <algorithm>

#include "physics/KinematicBody.hpp"
#include "physics/LooseBody.hpp"

namespace anabasis {

void attachTerrain(b2Body& body, const b2Shape& shape, const Surface& surface) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.friction = 0.0F;
  fixture.filter.categoryBits = layer::terrain;
  fixture.filter.maskBits = layer::terrainMeets;
  fixture.userData.pointer = std::bit_cast<std::uintptr_t>(&surface);
  body.CreateFixture(&fixture);
}

PhysicsWorld::Worlds::Worlds(const TileMap& map)
    : outlines(traceOutlines(map)), platforms(findPlatforms(map)) {
  platformSurfaces.reserve(platforms.size());
  for (const PlatformSpan& span : platforms) {
    platformSurfaces.push_back({.oneWay = true, .top = span.top});
  }
  buildTerrain(rays);
  roomForBody();
}

b2World& PhysicsWorld::Worlds::roomForBody() {
  // Intricate terrain is shared by more bodies, so that its copies never outweigh them by much.
  constexpr int minBodiesPerWorld = 128;
  constexpr int mostEdgesPerBody = 16;
  const int places = std::max(minBodiesPerWorld, rays.GetProxyCount() / mostEdgesPerBody);
  for (b2World& world : collisions) {
    if (world.GetBodyCount() - rays.GetBodyCount() < places) {
      return world;
    }
  }
  b2World& world = collisions.emplace_back(b2Vec2{0.0F, 0.0F});
  world.SetContactListener(&rules);
  world.SetAllowSleeping(false);
  buildTerrain(world);
  for (KinematicBody* kinematic : kinematicBodies) {
    kinematic->copyInto(world);
  }
  return world;
}

b2World& PhysicsWorld::Worlds::looseWorld() {
  if (loose) {
    return *loose;
  }
  b2World& world = loose.emplace(b2Vec2{0.0F, -LooseBody::gravity});
  world.SetContactListener(&looseRules);
  buildTerrain(world);
  for (KinematicBody* kinematic : kinematicBodies) {
    kinematic->copyInto(world);
  }
  return world;
}

void PhysicsWorld::Worlds::buildTerrain(b2World& world) const {
  const b2BodyDef fixed;
  b2Body& ground = *world.CreateBody(&fixed);
  for (const Loop& loop : outlines) {
    std::vector<b2Vec2> corners(loop.size());
    std::ranges::transform(loop, corners.begin(), toBox2d);
    b2ChainShape chain;
    chain.CreateLoop(corners.data(), static_cast<int32>(corners.size()));
    attachTerrain(ground, chain, rock);
  }
  for (std::size_t index = 0; index < platforms.size(); ++index) {
    const PlatformSpan& span = platforms[index];
    b2EdgeShape edge;
    edge.SetTwoSided({span.left, span.top}, {span.right, span.top});
    attachTerrain(ground, edge, platformSurfaces[index]);
  }
}

}  // namespace anabasis
