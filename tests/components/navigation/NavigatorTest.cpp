#include <gtest/gtest.h>

#include "components/fixtures/GateComponent.hpp"
#include "components/navigation/Traveller.hpp"
#include "support/TieredMap.hpp"

namespace anabasis {

TEST(Navigator, EveryLeapThatTheGraphOffersLandsWhereItSaysUnderBox2d) {
  Random random{5};
  int leaps = 0;
  for (int trial = 0; trial < 16; ++trial) {
    Scenario scenario{
        withTraveller(randomTiers(random), trial % 2 == 0 ? "talos" : "bronze_boar", {18, 16})};
    const Entity& traveller = scenario.entity("traveller");
    const TileMap& map = scenario.simulation().level().map;
    const NavGraph graph{map, {.size = traveller.size()}};
    auto& leap = traveller.get<LeapComponent>();
    for (const NavNode& node : graph.nodes()) {
      for (const Link& link : node.links) {
        if (link.kind == LinkKind::Walk) {
          continue;
        }
        ++leaps;
        scenario.teleport("traveller", node.foot);
        leap.begin(link);
        for (Ticks tick = 0; leap.isLeaping() && tick < 200; ++tick) {
          scenario.run(1);
          ASSERT_FALSE(map.touches(traveller.bounds().grown(-0.05F), Tile::Spikes)) << trial;
        }
        ASSERT_LT(distance(traveller.position(), link.arc.to), 0.05F)
            << trial << ": " << testing::PrintToString(std::pair{link.arc.from, link.arc.to});
      }
    }
  }
  EXPECT_GT(leaps, 1000);
}

TEST(Navigator, ReachesEveryPlaceThatItHasARouteToOnRandomMaps) {
  Random random{6};
  int journeys = 0;
  for (int trial = 0; trial < 16; ++trial) {
    Scenario scenario{
        withTraveller(randomTiers(random), trial % 2 == 0 ? "talos" : "bronze_boar", {18, 16})};
    const Entity& traveller = scenario.entity("traveller");
    const NavGraph graph{scenario.simulation().level().map, {.size = traveller.size()}};
    const auto anywhere = [&] {
      return graph
          .nodes()[static_cast<std::size_t>(
              random.between(0, static_cast<int>(graph.nodes().size()) - 1))]
          .foot;
    };
    scenario.teleport("traveller", anywhere());
    for (int leg = 0; leg < 10; ++leg) {
      const Vec2 goal = anywhere();
      if (traveller.get<NavigatorComponent>().routeLength(goal)) {
        ++journeys;
        ASSERT_EQ(travelFor(scenario, goal, 30 * ticksPerSecond), Travel::Arrived) << trial;
        ASSERT_LT(distance(traveller.position(), goal), 0.2F) << trial;
      }
    }
  }
  EXPECT_GT(journeys, 100);
}

TEST(Navigator, StandsStillWithNoRoute) {
  std::vector<std::string> map = hall(30, 18);
  map[5].replace(10, 6, 6, '=');
  Scenario scenario{withTraveller(map, "bronze_boar", {20, 1})};

  EXPECT_EQ(travelFor(scenario, {13, 13}, 300), Travel::NoRoute);
  EXPECT_LT(distance(scenario.entity("traveller").position(), {20, 1}), 0.001F);
}

TEST(Navigator, FindsANewRouteAfterAFailedJump) {
  std::vector<std::string> map = hall(30, 14);
  map[9].replace(5, 20, 20, '=');
  Layout layout = withTraveller(map, "bronze_boar", {10.5F, 1});
  layout.spawns.push_back(spawn("gate", 10.5F, 3, R"("with": {"size": [3, 1]})"));
  Scenario scenario{layout};
  const Entity& traveller = scenario.entity("traveller");
  travelFor(scenario, {10.5F, 5}, 3);
  ASSERT_TRUE(traveller.get<NavigatorComponent>().isLeaping());

  scenario.entity("gate").get<GateComponent>().setShut(true);
  travelFor(scenario, {10.5F, 5}, 25);
  EXPECT_LT(traveller.position().y, 2.0F);

  EXPECT_EQ(travelFor(scenario, {10.5F, 5}, 5 * ticksPerSecond), Travel::Arrived);
  EXPECT_NEAR(traveller.position().y, 5.0F, 0.01F);
}

TEST(Navigator, HasNoRouteThroughAShutGateUntilItOpens) {
  Layout layout = withTraveller(hall(30, 14), "talos", {5, 1});
  layout.spawns.push_back(
      spawn("gate", 15, 1, R"("with": {"size": [1, 12], "gate": {"shut": true}})"));
  Scenario scenario{layout};

  EXPECT_EQ(travelFor(scenario, {25, 1}, 60), Travel::NoRoute);
  scenario.entity("gate").get<GateComponent>().setShut(false);
  EXPECT_EQ(travelFor(scenario, {25, 1}, 6 * ticksPerSecond), Travel::Arrived);
}

}  // namespace anabasis
