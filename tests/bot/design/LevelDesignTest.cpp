#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "routes/survey/LevelSurvey.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

struct LevelBrief {
  std::string level;
  /// Who must be there, and has not been met before.
  std::set<Name> newcomers;
  /// Exactly these.
  std::vector<Name> npcs;
  float shortestRoute = 500.0F;
  int secrets = 2;
  int scrolls = 0;
};

const std::vector<LevelBrief>& levelBriefs() {
  static const std::vector<LevelBrief> briefs{
      {"dungeon",
       {"skeleton", "ranged_skeleton", "hermes", "shade", "shield_bearer", "hound", "pikeman",
        "champion_minotaur"},
       {"hermes"}},
      {"nether",
       {"wizard", "spartos", "medusa", "champion_medusa", "champion_cerberus"},
       {"wizard", "hermes"}},
      {.level = "base",
       .newcomers = {"philosopher", "centaur", "cyclops", "talos", "bronze_boar",
                     "champion_cyclops", "champion_talos"},
       .npcs = {"hermes", "philosopher"},
       .scrolls = 3},
      {"skies",
       {"satyr", "harpy", "ranged_harpy", "champion_harpy", "flock_harpy"},
       {"satyr", "hermes"}},
      {"throne", {"champion_zeus", "minotaur"}, {"hermes"}, 500.0F, 3}};
  return briefs;
}

void expectToKeep(const LevelBrief& brief, const Level& level, const LevelSurvey& survey) {
  using Role = LevelSurvey::Role;
  std::vector<Name> npcs(survey.npcs.size());
  std::ranges::transform(survey.npcs, npcs.begin(), &LevelSurvey::Npc::kind);
  const auto [lowest, highest] = std::ranges::minmax(survey.route, {}, &Vec2::y);

  EXPECT_EQ(npcs, brief.npcs);
  EXPECT_GE(survey.routeLength, brief.shortestRoute);
  EXPECT_GE(highest.y - lowest.y, 40.0F);
  EXPECT_GE(survey.count(Role::Secret), brief.secrets);
  EXPECT_EQ(survey.count(Role::Scroll), brief.scrolls);
  // Ninety seconds, at a newcomer's third of running speed.
  EXPECT_LE(survey.longestStretch, 270.0F);
  EXPECT_THAT(survey.deadEnds, testing::IsEmpty());
  EXPECT_TRUE(std::ranges::any_of(
      level.spawns, [](const Spawn& spawn) { return spawn.definition->has("encounter"); }));
  for (const LevelSurvey::Goal& goal : survey.goals) {
    EXPECT_TRUE(goal.isInReach()) << goal.id.text();
  }
}

}  // namespace

TEST(LevelDesign, TheCampaignHasTheRoutesCastAndNpcsThatItPromises) {
  const Content& content = shippedContent();
  std::vector<std::string> order;
  std::set<Name> met;
  std::set<Name> regions;
  std::set<Name> music;

  for (const LevelBrief& brief : levelBriefs()) {
    SCOPED_TRACE(brief.level);
    const Level level = content.loadLevel(brief.level);
    const LevelSurvey survey = surveyLevel(content, level);
    ASSERT_THAT(survey.route, testing::Not(testing::IsEmpty()));
    expectToKeep(brief, level, survey);
    std::set<Name> newcomers;
    for (const auto& kind : survey.cast) {
      if (met.insert(kind.first).second) {
        newcomers.insert(kind.first);
      }
    }
    EXPECT_EQ(newcomers, brief.newcomers);
    order.push_back(brief.level);
    regions.insert(level.region);
    music.insert(level.music);
  }

  EXPECT_EQ(content.campaign(), order);
  EXPECT_THAT(met, testing::SizeIs(27));
  EXPECT_THAT(regions, testing::SizeIs(5));
  EXPECT_THAT(music, testing::SizeIs(5));
}

}  // namespace anabasis
