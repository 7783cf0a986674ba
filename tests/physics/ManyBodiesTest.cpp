#include <array>
#include <deque>

#include <gtest/gtest.h>

#include "core/GameTime.hpp"
#include "physics/Body.hpp"
#include "physics/KinematicBody.hpp"

namespace anabasis {

TEST(ManyBodies, AllMeetTheSameTerrainThoughItMovedOrVanishedBeforeTheyCame) {
  TileMap map{20, 10};
  for (int x = 0; x < map.width(); ++x) {
    map.set(x, 0, Tile::Solid);
  }
  PhysicsWorld world{map};
  KinematicBody lift{world, {{2, 1}, {5, 2}}, true};
  KinematicBody cloud{world, {{7, 1}, {10, 2}}, true};
  lift.glideTo({0, 1}, {0, 1});
  cloud.setPresent(false);
  world.step();
  lift.glideTo({0, 1}, {0, 1});
  std::deque<Body> bodies;
  for (int count = 0; count < 600; ++count) {
    bodies.emplace_back(world, Vec2{3.5F + 5.0F * static_cast<float>(count % 3), 6}, Vec2{1, 1});
  }
  const KinematicBody block{world, {{12, 1}, {15, 4}}, false};

  for (Ticks tick = 0; tick < ticksPerSecond; ++tick) {
    for (Body& body : bodies) {
      body.setVelocity({0, -10});
    }
    world.step();
  }

  for (std::size_t index = 0; index < bodies.size(); ++index) {
    ASSERT_NEAR(bodies[index].foot().y, (std::array{3.0F, 1.0F, 4.0F}.at(index % 3)), 0.02F)
        << index;
  }
}

}  // namespace anabasis
