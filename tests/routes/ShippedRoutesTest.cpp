#include <gmock/gmock.h>

#include "Trip.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

/// A secret may lie under a flood, for one who has first drained it.
Level drained(Level level) {
  const Value neverRises = parseJson(R"({"flood": {"delay": 600}})", "drained");
  for (Spawn& spawn : level.spawns) {
    if (spawn.definition->has("flood")) {
      spawn.definition = shippedContent().amend(*spawn.definition, neverRises);
    }
  }
  return level;
}

class ShippedRoutes : public testing::TestWithParam<const char*> {};

}  // namespace

TEST_P(ShippedRoutes, TheRealHeroReachesEveryExitCheckpointScrollAndSecretUnhurt) {
  constexpr Ticks limit = 5 * 60 * ticksPerSecond;
  const Level level = shippedContent().loadLevel(GetParam());
  const LevelSurvey survey = surveyLevel(shippedContent(), level);
  EXPECT_THAT(survey.deadEnds, testing::IsEmpty());
  Trip straightThrough{deserted(level)};
  const auto exit =
      std::ranges::find(survey.goals, LevelSurvey::Role::Exit, &LevelSurvey::Goal::role);
  ASSERT_NE(exit, survey.goals.end());
  EXPECT_TRUE(straightThrough.reaches(exit->id, limit));
  EXPECT_EQ(straightThrough.mishaps, 0) << testing::PrintToString(straightThrough.mishapAt);

  for (const LevelSurvey::Goal& goal : survey.goals) {
    SCOPED_TRACE(goal.id.text());
    if (goal.role == LevelSurvey::Role::Loot || straightThrough.reaches(goal.id, 0)) {
      continue;
    }
    ASSERT_TRUE(goal.isInReach());
    Trip detour{drained(deserted(level)), goal.reach == LevelSurvey::Reach::WithSandals};
    EXPECT_TRUE(detour.reaches(goal.id, limit)) << testing::PrintToString(detour.foot());
    EXPECT_EQ(detour.mishaps, 0) << testing::PrintToString(detour.mishapAt);
  }
}

INSTANTIATE_TEST_SUITE_P(Campaign, ShippedRoutes,
                         testing::Values("dungeon", "nether", "base", "skies", "throne"),
                         [](const auto& level) { return level.param; });

}  // namespace anabasis
