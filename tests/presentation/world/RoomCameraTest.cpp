#include <cmath>

#include <gtest/gtest.h>

#include "ai/tokens/TokenCondition.hpp"
#include "presentation/scenery/CellWindow.hpp"
#include "presentation/scenery/TerrainShape.hpp"
#include "presentation/world/Camera.hpp"

namespace anabasis {
namespace {

/// Rooms cut out of solid rock, and a camera on a hero who is moved about in them.
class RoomCamera : public testing::Test {
 protected:
  static constexpr float floor = 40.0F;
  static constexpr float standing = floor + 0.9F;

  void dig(std::vector<Box> boxes) {
    rooms = std::move(boxes);
    TileMap tiles{200, 120};
    CellWindow{tiles.bounds().grown(-0.5F)}.forEachCell([&](int x, int y) {
      tiles.set(x, y, roomAt(boxOfCells(x, y).centre()) ? Tile::Empty : Tile::Solid);
    });
    terrain = TerrainShape{tiles};
  }

  std::optional<Box> roomAt(Vec2 point) const {
    const auto room =
        std::ranges::find_if(rooms, [&](const Box& box) { return box.contains(point); });
    return room != rooms.end() ? std::optional{*room} : std::nullopt;
  }

  /// Returns how far the camera moved.
  float follow(Camera::Subject hero) {
    hero.frame = {roomAt(hero.centre), CameraFrame::clearingAround(hero.centre, terrain, foes)};
    const Vec2 before = camera.centre();
    camera.follow(hero, secondsPerTick);
    return distance(before, camera.centre());
  }

  void stayAt(Vec2 centre) {
    for (Ticks tick = 0; tick < 3 * ticksPerSecond; ++tick) {
      follow({centre});
    }
  }

  std::vector<Box> rooms;
  std::vector<Box> foes;
  TerrainShape terrain{TileMap{}};
  Camera camera{{{0, 0}, {200, 120}}};
};

TEST_F(RoomCamera, HoldsStillOnARoomThatFitsAndShowsLittleOfItsFloor) {
  dig({{{50, floor}, {74, floor + 11}}});
  follow({{51, standing}});

  EXPECT_FLOAT_EQ(camera.centre().x, 62);
  EXPECT_NEAR(floor - camera.visible().min.y, Camera::arenaFloorShown, 0.001F);
  for (int tick = 0; tick < 140; ++tick) {
    const auto step = static_cast<float>(tick);
    const Vec2 hero{51 + 0.15F * step, standing + 3.5F * std::abs(std::sin(step / 15))};
    ASSERT_LT(follow({hero, false}), 0.001F);
  }
}

TEST_F(RoomCamera, EasesFromRoomToRoomAndNeverHidesTheWayAhead) {
  dig({{{30, floor}, {54, floor + 11}}, {{54, floor}, {70, floor + 4}}, {{70, floor}, {120, 70}}});
  follow({{31, standing}});
  for (int tick = 0; tick < 580; ++tick) {
    const Vec2 hero{31 + 0.15F * static_cast<float>(tick), standing};
    ASSERT_LT(follow({hero}), 0.35F) << hero.x;
    ASSERT_GE(camera.visible().max.x, std::min(hero.x + 11, 120.0F)) << hero.x;
  }
  stayAt({119, standing});
  EXPECT_NEAR(camera.visible().max.x, 121.5F, 0.01F);
}

TEST_F(RoomCamera, SoonGetsAheadOfAHeroWhoRunsIntoASecret) {
  const Box hall{{20, floor}, {60, floor + 11}};
  dig({hall});
  stayAt({59.9F, standing});
  dig({hall, {{60, floor}, {90, floor + 4}}});
  Vec2 hero{60, standing};
  for (Ticks tick = 0; tick < toTicks(0.4F); ++tick) {
    hero.x += 0.15F;
    follow({hero});
  }

  EXPECT_GT(camera.visible().max.x - hero.x, 7.0F);
}

TEST_F(RoomCamera, LooksDownAPitThatIsNearOrThatHoldsAFoe) {
  dig({{{20, floor}, {120, floor + 11}}, {{70, 20}, {73, floor}}});
  const auto showsThePit = [this](float heroX) {
    stayAt({heroX, standing});
    return camera.visible().min.y < fairZoneAround({heroX, standing}).min.y + 0.01F;
  };

  EXPECT_FALSE(showsThePit(60));
  EXPECT_TRUE(showsThePit(67));
  foes = {Box::standingAt({71, 34.5F}, {1, 1})};
  EXPECT_TRUE(showsThePit(60));
}

TEST_F(RoomCamera, IgnoresAFoeThatRockShutsOffUntilItAttacks) {
  dig({{{20, floor}, {120, floor + 11}}, {{50, 34}, {70, 38}}});
  foes = {Box::standingAt({60, 34}, {1, 2})};
  const Vec2 foe = foes.front().centre();
  stayAt({60, standing});
  EXPECT_FALSE(camera.visible().contains(foe));

  follow({.centre = {60, standing}, .attackers = Box{foe, foe}});
  EXPECT_TRUE(camera.visible().grown(0.001F).contains(foe));
}

TEST_F(RoomCamera, LooksDownAGlideAndUpAClimb) {
  dig({{{20, 5}, {180, 115}}});
  Vec2 hero{60, 60};
  const auto travel = [&](Vec2 velocity, bool gliding) {
    for (Ticks tick = 0; tick < 2 * ticksPerSecond; ++tick) {
      hero = hero + velocity * secondsPerTick;
      follow({.centre = hero, .supported = !gliding, .gliding = gliding});
    }
  };
  stayAt(hero);

  travel({8, -1.4F}, true);
  EXPECT_GT(hero.y - camera.visible().min.y, 8.5F);
  for (const bool onAnUpdraught : {true, false}) {
    travel({0, 8}, onAnUpdraught);
    EXPECT_GT(camera.visible().max.y - Camera::hudHeight - hero.y, 8.0F) << onAnUpdraught;
  }
}

}  // namespace
}  // namespace anabasis
