#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "bot/perception/KindCatalogue.hpp"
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

/// A gift is needed where it is won, and opens a secret in each level after that.
void expectGiftsToMatter(const LevelSurvey& survey, std::set<Name>& won) {
  std::set<Name> brought;
  for (const LevelSurvey::Gift& gift : survey.gifts) {
    EXPECT_TRUE(gift.isWonHere ? gift.isNeeded : gift.secrets > 0) << gift.item.text();
    if (!gift.isWonHere) {
      brought.insert(gift.item);
    }
  }
  EXPECT_EQ(brought, won);
  for (const LevelSurvey::Gift& gift : survey.gifts) {
    won.insert(gift.item);
  }
}

void expectVariety(const Level& level, const LevelSurvey& survey) {
  int foes = 0;
  int plain = 0;
  for (const Spawn& spawn : level.spawns) {
    const Name& kind = spawn.definition->identity.kind;
    foes += bot::factsOf(*spawn.definition).role == bot::Role::Foe ? 1 : 0;
    plain += kind == "skeleton" || kind == "ranged_skeleton" ? 1 : 0;
  }
  std::set<Name> places;
  for (const Vec2 foot : survey.route) {
    const std::optional<std::size_t> room = level.roomAt(foot + Vec2{0.0F, 0.9F});
    EXPECT_TRUE(room) << "no room at x " << foot.x << ", y " << foot.y;
    places.insert(level.rooms.at(room.value_or(0)).region);
  }

  EXPECT_LE(3 * plain, foes);
  EXPECT_GE(places.size(), 3U);
}

}  // namespace

TEST(LevelDesign, TheCampaignHasTheRoutesCastAndNpcsThatItPromises) {
  const Content& content = shippedContent();
  std::vector<std::string> order;
  std::set<Name> met;
  std::set<Name> regions;
  std::set<Name> music;
  std::set<Name> gifts;

  for (const LevelBrief& brief : levelBriefs()) {
    SCOPED_TRACE(brief.level);
    const Level level = content.loadLevel(brief.level);
    const LevelSurvey survey = surveyLevel(content, level);
    ASSERT_THAT(survey.route, testing::Not(testing::IsEmpty()));
    expectToKeep(brief, level, survey);
    expectGiftsToMatter(survey, gifts);
    expectVariety(level, survey);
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
  EXPECT_THAT(gifts, testing::SizeIs(3));
}

}  // namespace anabasis
