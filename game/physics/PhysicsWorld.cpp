#include "physics/PhysicsWorld.hpp"

#include <algorithm>

#include "core/GameTime.hpp"
#include "physics/Outline.hpp"
#include "physics/Worlds.hpp"

namespace anabasis {
namespace {

class NearestHit final : public b2RayCastCallback {
 public:
  explicit NearestHit(RayStops stops) : stops_(stops) {}

  float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& /*normal*/,
                      float fraction) override {
    const auto& surface = ownerOf<Surface>(*fixture);
    if (surface.oneWay && stops_ == RayStops::AtSolid) {
      return -1.0F;
    }
    hit = RayHit{fromBox2d(point), fraction, surface};
    return fraction;
  }

  std::optional<RayHit> hit;

 private:
  RayStops stops_;
};

}  // namespace

void attachTerrain(b2Body& body, const b2Shape& shape, const Surface& surface) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.friction = 0.0F;
  fixture.filter.categoryBits = layer::terrain;
  fixture.filter.maskBits = layer::terrainMeets;
  fixture.userData.pointer = std::bit_cast<std::uintptr_t>(&surface);
  body.CreateFixture(&fixture);
}

PhysicsWorld::PhysicsWorld(TileMap map)
    : map_(std::move(map)), worlds_(std::make_unique<Worlds>()) {
  worlds_->collisions.SetContactListener(&worlds_->rules);
  worlds_->collisions.SetAllowSleeping(false);

  const b2BodyDef fixed;
  b2Body& collisionGround = *worlds_->collisions.CreateBody(&fixed);
  b2Body& rayGround = *worlds_->rays.CreateBody(&fixed);
  const auto attach = [&](const b2Shape& shape, const Surface& surface) {
    attachTerrain(collisionGround, shape, surface);
    attachTerrain(rayGround, shape, surface);
  };

  const Surface& rock = worlds_->surfaces.emplace_back();
  for (const Loop& loop : traceOutlines(map_)) {
    std::vector<b2Vec2> corners(loop.size());
    std::ranges::transform(loop, corners.begin(), toBox2d);
    b2ChainShape chain;
    chain.CreateLoop(corners.data(), static_cast<int32>(corners.size()));
    attach(chain, rock);
  }
  for (const PlatformSpan& span : findPlatforms(map_)) {
    b2EdgeShape edge;
    edge.SetTwoSided({span.left, span.top}, {span.right, span.top});
    attach(edge, worlds_->surfaces.emplace_back(Surface{.oneWay = true, .top = span.top}));
  }
}

PhysicsWorld::~PhysicsWorld() = default;

void PhysicsWorld::step() {
  constexpr int velocityIterations = 4;
  constexpr int positionIterations = 3;
  worlds_->collisions.Step(secondsPerTick, velocityIterations, positionIterations);
}

std::optional<RayHit> PhysicsWorld::castRay(Vec2 from, Vec2 to, RayStops stops) const {
  NearestHit nearest{stops};
  // Box2D aborts on a ray with no length.
  if (dot(to - from, to - from) > 1e-8F) {
    worlds_->rays.RayCast(&nearest, toBox2d(from), toBox2d(to));
  }
  return nearest.hit;
}

}  // namespace anabasis
