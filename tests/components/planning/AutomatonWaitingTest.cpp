#include <gtest/gtest.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// The hero stands on a pillar six tiles high, which no automaton can climb.
Scenario belowAPillar(std::vector<std::string> spawns) {
  std::vector<std::string> map = hall(40, 16);
  for (std::size_t row = 9; row < 15; ++row) {
    map[row].replace(5, 2, "##");
  }
  spawns.push_back(spawn("hero", 6.6F, 7));
  return Scenario{Layout{.map = map, .spawns = spawns, .settings = {.invulnerable = true}}};
}

std::ptrdiff_t timesStarted(const Scenario& scenario, const Name& action) {
  return std::ranges::count_if(scenario.all<journal::ActionChanged>(), [&](const auto& step) {
    return step.action == action && step.status == "started";
  });
}

}  // namespace

TEST(AutomataOutOfReach, TalosLeavesItsOnlyFiringSpotForABatteryAndComesBack) {
  Scenario scenario =
      belowAPillar({spawn("talos", 12, 1, R"("with": {"battery": 1})"), spawn("battery", 25)});

  scenario.runUntil(strikeOf("ray"));

  EXPECT_EQ(timesStarted(scenario, "GrabBattery"), 1);
  EXPECT_FALSE(scenario.has("battery"));
}

TEST(AutomataOutOfReach, StillGoToBeHealed) {
  for (const auto& [kind, healed] : {std::pair{"talos", 60}, {"bronze_boar", 50}}) {
    Scenario scenario = belowAPillar({spawn(kind, 12), spawn("medikit", 20)});
    scenario.wound(kind, scenario.healthOf(kind) - 10);

    scenario.run(5 * ticksPerSecond);

    EXPECT_EQ(timesStarted(scenario, "GetHealed"), 1) << kind;
    EXPECT_EQ(scenario.healthOf(kind), healed);
  }
}

TEST(AutomataOutOfReach, LeaveASupplyThatHangsOverTheirHeads) {
  for (const auto& [height, taken] : {std::pair{3.5F, true}, {4.5F, false}}) {
    Scenario scenario = belowAPillar(
        {spawn("talos", 20, 1, R"("with": {"battery": 1})"), spawn("battery", 25, height)});

    scenario.run(5 * ticksPerSecond);

    EXPECT_EQ(scenario.has("battery"), !taken) << height;
  }
}

TEST(ChasersAtTheEdgeOfSight, DoNotTwitchBetweenChasingAndWandering) {
  for (const char* kind : {"bronze_boar", "skeleton"}) {
    Scenario scenario = belowAPillar({spawn(kind, 12)});
    scenario.teleport("hero", {5.8F, 7});

    scenario.run(60 * ticksPerSecond);

    const auto tasks = scenario.all<journal::TaskChanged>();
    ASSERT_GT(tasks.size(), 2U) << kind;
    for (std::size_t index = 2; index < tasks.size(); ++index) {
      if (tasks[index].task == "chase") {
        EXPECT_GE(tasks[index].tick - tasks[index - 1].tick, ticksPerSecond) << kind;
      }
    }
  }
}

TEST(AutomataInACrowd, WaitBehindEachOtherRatherThanOnOneSpot) {
  for (const char* kind : {"bronze_boar", "talos"}) {
    Layout layout{.spawns = {spawn("hero", 20)}, .settings = {.invulnerable = true}};
    for (const float x : {28.0F, 31.0F, 34.0F, 37.0F, 40.0F}) {
      layout.spawns.push_back(spawn(kind, x));
    }
    Scenario scenario{layout};

    scenario.run(60 * ticksPerSecond);

    std::vector<float> places;
    for (int number = 1; number <= 5; ++number) {
      places.push_back(scenario.entity(kind + ('-' + std::to_string(number))).position().x);
    }
    std::ranges::sort(places);
    for (std::size_t index = 1; index < places.size(); ++index) {
      EXPECT_GT(places[index] - places[index - 1], 1.0F) << kind;
    }
  }
}

}  // namespace anabasis
