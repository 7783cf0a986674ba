#include <stdexcept>
#include <string_view>

#include <gtest/gtest.h>

#include "components/fixtures/GateComponent.hpp"
#include "world/levels/Pilot.hpp"

namespace anabasis {
namespace {

/// Where the way through the Minotaur's maze stops, and his fight begins.
constexpr Vec2 dungeonDeadEnd{184, 86};

bool isDungeonGateShut(const Scenario& scenario, std::string_view gate) {
  return scenario.entity(gate).get<GateComponent>().isShut();
}

}  // namespace

TEST(Dungeon, TheTombOfMidasIsReachedByABounceWithNothingFromTheShop) {
  Scenario scenario{"dungeon", RunSettings{}};
  Pilot pilot{scenario};
  scenario.teleport("hero", {149, 48});
  pilot.bounceOffUrn(146.5F, {146.5F, 52});
  for (const Vec2 ledge : {Vec2{147, 55}, Vec2{147, 58}, Vec2{148, 61}}) {
    pilot.jumpTo(ledge);
  }
  pilot.runTo(160);

  EXPECT_EQ(scenario.simulation().tally().secretsFound, 1);
}

TEST(Dungeon, DyingInALockedFightOpensItsGatesUntilTheHeroComesBack) {
  struct Fight {
    const char* altar;
    const char* gate;
    float pastTheGate;
    Vec2 inside;
  };
  for (const Fight& fight : {Fight{"court-altar", "court-west", 59, {59, 80}},
                             Fight{"minotaur-altar", "hall-west", 175, dungeonDeadEnd}}) {
    SCOPED_TRACE(fight.gate);
    Scenario scenario{"dungeon", {.respawns = true}};
    Pilot pilot{scenario};
    const auto enter = [&] {
      pilot.runTo(fight.pastTheGate);
      scenario.teleport("hero", fight.inside);
      pilot.wait(0.5F);
    };
    scenario.teleport("hero", scenario.entity(fight.altar).position());
    enter();
    EXPECT_TRUE(isDungeonGateShut(scenario, fight.gate));

    scenario.runUntil(deathOf("hero"), {}, 120 * ticksPerSecond);
    pilot.wait(2);
    EXPECT_FALSE(isDungeonGateShut(scenario, fight.gate));
    enter();
    EXPECT_TRUE(isDungeonGateShut(scenario, fight.gate));
  }
}

TEST(Dungeon, TheMinotaurCannotBeHitFromOutsideHisGates) {
  Scenario scenario{"dungeon", RunSettings{}};
  Pilot pilot{scenario};
  scenario.teleport("hero", scenario.entity("minotaur-altar").position());
  pilot.runTo(171.0F);
  const int health = scenario.healthOf("minotaur");
  for (const float x : {176.0F, 183.5F, 196.0F}) {
    scenario.teleport("minotaur", {x, 86});
    scenario.tap({Button::Special});
    pilot.wait(1.1F);
  }

  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-west"));
  EXPECT_EQ(scenario.healthOf("minotaur"), health);
}

TEST(Dungeon, TheMinotaurComesForAHeroInTheDeadEndOneWallAtATime) {
  Scenario scenario{"dungeon", RunSettings{}};
  scenario.teleport("hero", dungeonDeadEnd);
  scenario.runUntil(strikeOf("charge"));
  EXPECT_TRUE(isDungeonGateShut(scenario, "hall-wall-5"));

  scenario.run(2 * ticksPerSecond);
  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-wall-5"));
  EXPECT_TRUE(isDungeonGateShut(scenario, "hall-wall-2"));

  scenario.run(5 * ticksPerSecond);
  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-wall-2"));
  EXPECT_TRUE(isDungeonGateShut(scenario, "hall-wall-6"));
}

TEST(Dungeon, TheWallsOfTheHallStayBrokenAfterADeath) {
  Scenario scenario{"dungeon", {.respawns = true}};
  scenario.teleport("hero", dungeonDeadEnd);
  scenario.runUntil(deathOf("hero"), {}, 120 * ticksPerSecond);
  scenario.run(2 * ticksPerSecond);

  EXPECT_EQ(scenario.healthOf("hero"), 100);
  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-wall-5"));
  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-wall-2"));
}

TEST(Dungeon, TheMinotaurBringsTheRoofDownOnAHeroWhoWaitsOnAGallery) {
  Scenario scenario{"dungeon", RunSettings{}};
  scenario.teleport("hero", dungeonDeadEnd);
  scenario.run(10);
  scenario.teleport("hero", {189.5F, 92});
  scenario.run(30 * ticksPerSecond);

  EXPECT_GT(scenario.count(damageBy("roofFall")), 0);
}

TEST(Dungeon, ABlowOnTheFirstWeightOfTheToyFellsTheGuardBeyondTheLast) {
  Scenario scenario{"dungeon", RunSettings{}};
  scenario.teleport("hero", {86, 80});
  scenario.run(10);
  scenario.tap({Button::Attack});
  scenario.run(ticksPerSecond);

  EXPECT_EQ(scenario.count(deathOf("toy-guard-1")), 1);
}

TEST(Dungeon, AHeroWhoFallsShortOfTheBridgeCanClimbBackButNotOn) {
  for (const Vec2 ladderTop : {Vec2{113.5F, 27}, Vec2{127.5F, 27}}) {
    Scenario scenario{"dungeon", RunSettings{}};
    Pilot pilot{scenario};
    scenario.teleport("hero", ladderTop - Vec2{2, 0});
    pilot.runTo(ladderTop.x + 6);
    EXPECT_THROW(pilot.runTo(ladderTop.x + 11), std::runtime_error);

    pilot.climbTo(ladderTop);
    EXPECT_NEAR(scenario.hero().position().y, ladderTop.y, 0.05F);
    EXPECT_EQ(scenario.healthOf("hero"), 100);
  }
}

}  // namespace anabasis
