#include <algorithm>

#include <gmock/gmock.h>

#include "Trip.hpp"
#include "routes/graph/Search.hpp"
#include "support/TieredMap.hpp"

namespace anabasis {
namespace {

/// The hero and the exit, at the two ends of a clear floor under a great many platforms.
Layout underPlatforms(std::size_t width, std::size_t height = 110) {
  return {.map = platformsOverhead(width, height),
          .spawns = {spawn("hero", 2.5F), spawn("exit", static_cast<float>(width) - 2.5F)}};
}

std::size_t effortToReachTheExit(const Layout& layout) {
  Trip trip{layout};
  EXPECT_TRUE(trip.reachesTheExit());
  return trip.follower.graph().effort();
}

/// Relaxes every link from every spot that is found, until nothing gets cheaper.
std::map<routes::SpotId, float> exhaustiveCosts(routes::MoveGraph& graph, routes::SpotId start) {
  std::map<routes::SpotId, float> costs{{start, 0.0F}};
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [spot, cost] : costs) {
      for (const routes::MoveLink& link : graph.linksFrom(spot)) {
        if (!costs.contains(link.to) || cost + link.cost < costs[link.to]) {
          costs[link.to] = cost + link.cost;
          changed = true;
        }
      }
    }
  }
  return costs;
}

}  // namespace

TEST(RouteCost, PlatformsFarOverheadAddNothingToAWalk) {
  const std::size_t underMany = effortToReachTheExit(underPlatforms(270));

  EXPECT_LT(underMany, routes::mostEffort / 100);
  EXPECT_LE(underMany, effortToReachTheExit(underPlatforms(270, 20)));
}

TEST(RouteCost, AClimbAmongAThousandPlatformsTriesFewOfThem) {
  Layout layout = underPlatforms(270);
  layout.spawns.back() = spawn("exit", 259.5F, 106);

  EXPECT_LT(effortToReachTheExit(layout), routes::mostEffort / 20);
}

TEST(RouteCost, TheSurveyProvesALevelOfAThousandPlatforms) {
  Layout layout = underPlatforms(270);
  layout.spawns.push_back(spawn("scroll", 140, 106));

  const LevelSurvey survey = surveyLevel(shippedContent(), levelFrom(layout));

  EXPECT_FALSE(survey.gaveUp);
  EXPECT_NEAR(survey.routeLength, 265.0F, 1.0F);
  EXPECT_EQ(std::ranges::count(survey.goals, LevelSurvey::Reach::OnFoot, &LevelSurvey::Goal::reach),
            2);
  EXPECT_THAT(survey.deadEnds, testing::IsEmpty());
}

TEST(RouteCost, ASearchThatSkipsLeapsReachesWhatAnExhaustiveOneDoesAndAsCheaply) {
  Random random{5};
  int withLeaps = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const Level level =
        levelFrom({.map = randomTiers(random), .spawns = {spawn("hero", 2.5F, 17)}});
    const routes::LevelModel model{level};
    routes::MoveGraph graph{model};
    const routes::SpotId start = graph.start();
    const std::map<routes::SpotId, float> costs = exhaustiveCosts(graph, start);

    EXPECT_EQ((routes::Search{graph, start, {}}.all().size()), costs.size()) << trial;
    for (const auto& [goal, least] : costs) {
      routes::Search search{graph, start, {}};
      ASSERT_TRUE(search.firstOf({goal})) << trial;
      float cost = 0.0F;
      for (const routes::MoveLink* link : search.pathTo(goal)) {
        cost += link->cost;
        withLeaps += link->kind == routes::MoveLink::Kind::Leap ? 1 : 0;
      }
      // A leap may come down a little short of its aim, or beyond it.
      EXPECT_LE(cost, least * 1.1F) << trial;
    }
  }
  EXPECT_GT(withLeaps, 500);
}

}  // namespace anabasis
