#include <gtest/gtest.h>

#include "core/Random.hpp"
#include "physics/Outline.hpp"
#include "physics/PhysicsWorld.hpp"
#include "support/Printing.hpp"

namespace anabasis {
namespace {

/// Positive for an anticlockwise loop.
float areaOf(const Loop& loop) {
  float twice = 0.0F;
  for (std::size_t index = 0; index < loop.size(); ++index) {
    const Vec2 next = loop[(index + 1) % loop.size()];
    twice += loop[index].x * next.y - next.x * loop[index].y;
  }
  return twice / 2;
}

float enclosedBy(const TileMap& map) {
  float area = 0.0F;
  for (const Loop& loop : traceOutlines(map)) {
    area += areaOf(loop);
  }
  return area;
}

}  // namespace

TEST(Outline, EnclosesExactlyTheSolidTilesOfRandomMapsAndBox2dAcceptsIt) {
  const float sideWalls = enclosedBy(TileMap{12, 9});
  Random random{3};
  for (int trial = 0; trial < 200; ++trial) {
    TileMap map{12, 9};
    const float density = random.unit();
    float solid = 0.0F;
    for (int cell = 0; cell < 12 * 9; ++cell) {
      if (random.chance(density)) {
        map.set(cell % 12, cell / 12, Tile::Solid);
        ++solid;
      }
    }

    EXPECT_EQ(enclosedBy(map) - sideWalls, solid);
    EXPECT_EQ(PhysicsWorld{map}.lineIsClear({5.5F, 9.5F}, {5.5F, 8.5F}),
              map.at(5, 8) == Tile::Empty);
  }
}

TEST(Rays, FindTheNearestTerrainAndPlatformsOnlyWhenAsked) {
  TileMap map{5, 8};
  map.set(2, 0, Tile::Solid);
  map.set(2, 3, Tile::OneWay);
  const PhysicsWorld world{map};

  EXPECT_NEAR(world.castRay({2.5F, 7}, {2.5F, -1})->point.y, 1.0F, 1e-4F);
  EXPECT_NEAR(world.floorBelow({2.5F, 7}, 8)->point.y, 4.0F, 1e-4F);
  EXPECT_FALSE(world.floorBelow({1.5F, 7}, 8));
  EXPECT_FALSE(world.castRay({2.5F, 1}, {2.5F, 1})) << "a ray with no length must not abort";
}

}  // namespace anabasis
