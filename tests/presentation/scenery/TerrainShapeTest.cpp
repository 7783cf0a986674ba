#include <gmock/gmock.h>

#include "presentation/scenery/DrawnTerrain.hpp"
#include "presentation/scenery/FixturePainter.hpp"

namespace anabasis {

TEST(TerrainShape, RunsABorderRoundEveryOpeningWithACornerAtEachTurn) {
  const TerrainShape shape = drawnTerrain({"#######",  //
                                           "#...###",  //
                                           "#...###",  //
                                           "#.#####",  //
                                           "#######"});
  constexpr std::string_view symbolsInRoleOrder = ".FCW+d";
  std::vector<std::string> roles;
  for (int y = 4; y >= 0; --y) {
    roles.emplace_back();
    for (int x = 0; x < 7; ++x) {
      roles.back() += symbolsInRoleOrder[static_cast<std::size_t>(shape.roleOf(x, y))];
    }
  }

  EXPECT_THAT(roles, testing::ElementsAre("+CCC+dd",  //
                                          "W...Wdd",  //
                                          "W...Wdd",  //
                                          "W.+F+dd",  //
                                          "+F+dddd"));
}

TEST(TerrainShape, ContinuesRockAndAirPastEveryEdge) {
  const TerrainShape shape = drawnTerrain({"#..", "###"});

  EXPECT_TRUE(shape.isRock(-9, 1));
  EXPECT_TRUE(shape.isRock(0, 9));
  EXPECT_TRUE(shape.isRock(9, -9));
  EXPECT_FALSE(shape.isRock(9, 1));
  EXPECT_FALSE(shape.isRock(1, 9));
}

TEST(TerrainShape, NeverStacksSpikesOrLinesUpLaddersOutsideTheMap) {
  const TerrainShape shape = drawnTerrain({"H^"});

  EXPECT_EQ(shape.at(1, -1), Tile::Empty);
  EXPECT_EQ(shape.at(-1, 0), Tile::Empty);
}

TEST(TerrainShape, PutsALedgeOnALaddersHeadOnly) {
  const TerrainShape shape = drawnTerrain({".", "H", "H"});

  EXPECT_TRUE(shape.isLedge(0, 1));
  EXPECT_FALSE(shape.isLedge(0, 0));
}

TEST(TerrainShape, ItsOpeningsCoverAllThatIsNotRockOnceAndLeaveOutTheDepths) {
  const TerrainShape shape =
      drawnTerrain({"#######", "#..####", "#.#####", "#######", "#####.#", "#######"});
  const std::vector<Box> openings = shape.openingsIn({{0, 0}, {7, 6}});
  const auto openingsAt = [&](Vec2 point) {
    return std::ranges::count_if(openings, [&](const Box& box) { return box.contains(point); });
  };

  for (int column = 0; column < 14; ++column) {
    for (int row = 0; row < 12; ++row) {
      const Vec2 point{static_cast<float>(column) / 2 + 0.25F, static_cast<float>(row) / 2 + 0.25F};
      EXPECT_LE(openingsAt(point), 1);
      EXPECT_TRUE(shape.isRock(column / 2, row / 2) || openingsAt(point) == 1);
    }
  }
  EXPECT_EQ(openingsAt({3.25F, 4.25F}), 1);
  EXPECT_EQ(openingsAt({3.75F, 4.25F}), 0);
}

TEST(TerrainShape, BoundsTheOpeningInAView) {
  const TerrainShape shape = drawnTerrain({"#####", "#.###", "###.#", "#####"});
  const Box opening = shape.openingIn({{-5, -5}, {9, 9}}).value_or(Box{});

  EXPECT_EQ(opening.min, (Vec2{1, 1}));
  EXPECT_EQ(opening.max, (Vec2{4, 3}));
  EXPECT_FALSE(shape.openingIn({{-5, -5}, {0, 0}}));
}

TEST(Spikes, PointAwayFromTheRockThatHoldsThem) {
  const TerrainShape shape = drawnTerrain({"#####", "#.^.#", "#^.^#", "#.^.#", "#####"});

  EXPECT_EQ(spikeDegrees(shape, 2, 1), 0.0F);
  EXPECT_EQ(spikeDegrees(shape, 1, 2), 90.0F);
  EXPECT_EQ(spikeDegrees(shape, 2, 3), 180.0F);
  EXPECT_EQ(spikeDegrees(shape, 3, 2), 270.0F);
}

}  // namespace anabasis
