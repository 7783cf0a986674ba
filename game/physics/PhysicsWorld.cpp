#include "physics/PhysicsWorld.hpp"

#include "core/GameTime.hpp"
#include "physics/Worlds.hpp"

namespace anabasis {
namespace {

class NearestHit final : public b2RayCastCallback {
 public:
  explicit NearestHit(RayStops stops) : stops_(stops) {}

  float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& /*normal*/,
                      float fraction) override {
    const auto& surface = ownerOf<Surface>(*fixture);
    if ((surface.oneWay && stops_ != RayStops::AtPlatformsToo) ||
        (surface.hasCracks && stops_ == RayStops::AtOpaque)) {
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

PhysicsWorld::PhysicsWorld(TileMap map)
    : map_(std::move(map)), worlds_(std::make_unique<Worlds>(map_)) {}

PhysicsWorld::~PhysicsWorld() = default;

void PhysicsWorld::step() {
  constexpr int velocityIterations = 4;
  constexpr int positionIterations = 3;
  for (b2World& world : worlds_->collisions) {
    world.Step(secondsPerTick, velocityIterations, positionIterations);
  }
  if (std::optional<b2World>& loose = worlds_->loose) {
    loose->Step(secondsPerTick, 2 * velocityIterations, positionIterations);
  }
  // Nothing in the ray world is dynamic, but only a step empties Box2D's list of what has moved.
  worlds_->rays.Step(0.0F, 0, 0);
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
