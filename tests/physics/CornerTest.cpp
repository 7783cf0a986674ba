#include <gtest/gtest.h>

#include "core/Random.hpp"
#include "physics/Body.hpp"

namespace anabasis {

TEST(Body, ThatFallsAslantOnACornerNeverCutsThroughIt) {
  TileMap map{10, 10};
  for (int cell = 0; cell < 16; ++cell) {
    map.set(cell % 4, cell / 4, Tile::Solid);
  }
  const Vec2 size{0.7F, 1.8F};
  PhysicsWorld world{map};
  Random random{1};

  for (int trial = 0; trial < 2000; ++trial) {
    Body body{world, {random.between(4.4F, 5.4F), random.between(4.5F, 5.5F)}, size};
    const Vec2 velocity{-random.between(5.0F, 22.0F), -random.between(5.0F, 24.0F)};
    for (int tick = 0; tick < 8; ++tick) {
      body.setVelocity(velocity);
      world.step();
      body.backOutOfCorner();
      ASSERT_FALSE(map.touches(Box::standingAt(body.foot(), size).grown(-0.1F), Tile::Solid))
          << "trial " << trial;
    }
  }
}

}  // namespace anabasis
