#include <gmock/gmock.h>

#include "Trip.hpp"

namespace anabasis {
namespace {

using SurveyReach = LevelSurvey::Reach;

LevelSurvey surveyOf(const Layout& layout) {
  return surveyLevel(shippedContent(), levelFrom(layout));
}

LevelSurvey::Goal goalOf(const LevelSurvey& survey, const Name& id) {
  const auto goal = std::ranges::find(survey.goals, id, &LevelSurvey::Goal::id);
  return survey.goals.at(static_cast<std::size_t>(goal - survey.goals.begin()));
}

SurveyReach reachOverAGap(std::size_t tiles) {
  const Layout gap{.map = {".@.." + std::string(tiles, '.') + "...E",
                           "####" + std::string(tiles, '.') + "####"}};
  return goalOf(surveyOf(gap), "exit-1").reach;
}

/// A hall with a block, from x = 20 to its far wall, that is `height` above the floor.
Layout hallWithCliff(std::size_t height, std::vector<std::string> spawns) {
  Layout layout{.map = hall(40, 16), .spawns = std::move(spawns)};
  for (std::size_t row = 0; row < height; ++row) {
    layout.map[14 - row].replace(20, 20, 20, '#');
  }
  layout.spawns.push_back(spawn("hero", 5));
  return layout;
}

}  // namespace

TEST(LevelSurvey, TheWidestGapIsTenTilesWithoutTheSandals) {
  EXPECT_EQ(reachOverAGap(10), SurveyReach::OnFoot);
  EXPECT_EQ(reachOverAGap(12), SurveyReach::WithSandals);
  EXPECT_EQ(reachOverAGap(20), SurveyReach::Never);
}

TEST(LevelSurvey, TheHighestStepIsThreeTilesWithoutTheSandals) {
  for (const auto& [height, reach] :
       {std::pair{3U, SurveyReach::OnFoot}, std::pair{4U, SurveyReach::WithSandals},
        std::pair{8U, SurveyReach::Never}}) {
    const auto top = static_cast<float>(height + 1);
    EXPECT_EQ(goalOf(surveyOf(hallWithCliff(height, {spawn("exit", 35, top)})), "exit-1").reach,
              reach);
  }
}

TEST(LevelSurvey, OnlyASecretAndWhatLiesInItMayNeedTheSandals) {
  const LevelSurvey survey = surveyOf(
      hallWithCliff(5, {spawn("secret", 35, 6), spawn("scroll", 35, 6, R"("id": "hidden")"),
                        spawn("scroll", 30, 6, R"("id": "open")"), spawn("checkpoint", 28, 6)}));

  EXPECT_TRUE(goalOf(survey, "secret-1").isInReach());
  EXPECT_TRUE(goalOf(survey, "hidden").isInReach());
  EXPECT_FALSE(goalOf(survey, "open").isInReach());
  EXPECT_FALSE(goalOf(survey, "checkpoint-1").isInReach());
}

TEST(LevelSurvey, AShutGateOpensOnlyForAnEncounterThatHeCanReach) {
  const auto reachWith = [](const std::string& opener) {
    const Layout layout{
        .spawns = {spawn("hero", 5), spawn("exit", 50), opener,
                   spawn("gate", 20, 1,
                         R"("id": "bars", "with": {"size": [1, 30], "gate": {"shut": true}})")}};
    return goalOf(surveyOf(layout), "exit-1").reach;
  };
  const std::string opens = R"("with": {"encounter": {"gates": ["bars"]}})";

  EXPECT_EQ(reachWith(spawn("encounter", 12, 1, opens)), SurveyReach::OnFoot);
  EXPECT_EQ(reachWith(spawn("encounter", 35, 1, opens)), SurveyReach::Never);
  EXPECT_EQ(reachWith(spawn("encounter", 12)), SurveyReach::Never);
}

TEST(LevelSurvey, APitThatHeCannotClimbOutOfIsADeadEnd) {
  std::vector<std::string> map{".@........E.", "####...#####", "####...#####",
                               "####...#####", "####...#####", "############"};
  const LevelSurvey trap = surveyOf({.map = map});
  for (std::size_t row = 1; row < 5; ++row) {
    map[row][4] = 'H';
  }

  ASSERT_EQ(trap.deadEnds.size(), 1U);
  EXPECT_EQ(trap.deadEnds.front().y, 1.0F);
  EXPECT_THAT(surveyOf({.map = map}).deadEnds, testing::IsEmpty());
}

TEST(LevelSurvey, MeasuresTheRouteAndCountsTheCast) {
  const LevelSurvey survey =
      surveyOf({.map = hall(110),
                .spawns = {spawn("hero", 5.5F), spawn("checkpoint", 35), spawn("exit", 105.5F),
                           spawn("skeleton", 20), spawn("skeleton", 60, 1, R"("reserve": true)"),
                           spawn("hermes", 40), spawn("urn", 41)}});

  EXPECT_NEAR(survey.routeLength, 100.0F, 0.1F);
  EXPECT_NEAR(survey.longestStretch, 70.0F, 5.0F);
  EXPECT_EQ(survey.cast, (std::map<Name, int>{{"hermes", 1}, {"skeleton", 2}}));
  ASSERT_EQ(survey.npcs.size(), 1U);
  EXPECT_EQ(survey.npcs.front().foot, (Vec2{40, 1}));
}

TEST(LevelSurvey, LooksOnlyWhereHeCanGoOnTheLargestMap) {
  Level level = levelFrom({.spawns = {spawn("hero", 5), spawn("exit", 50)}});
  level.map = TileMap{4096, 1024};
  for (int x = 0; x < 4096; ++x) {
    level.map.set(x, 0, Tile::Solid);
    for (int y = 100; y < 1024; y += 3) {
      level.map.set(x, y, x % 8 < 6 ? Tile::OneWay : Tile::Empty);
    }
  }

  const LevelSurvey survey = surveyLevel(shippedContent(), level);

  EXPECT_FALSE(survey.gaveUp);
  EXPECT_NEAR(survey.routeLength, 45.0F, 1.0F);
}

TEST(LevelSurvey, AHeroWhoStartsInTheAirSteersForAFloor) {
  const Layout layout{.map = {"@.......", "........", "........", "........", "........",
                              ".......E", "^^..####", "########"}};

  EXPECT_EQ(goalOf(surveyOf(layout), "exit-1").reach, SurveyReach::OnFoot);
}

}  // namespace anabasis
