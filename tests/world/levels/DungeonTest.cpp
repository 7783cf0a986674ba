#include <stdexcept>
#include <string_view>

#include <gtest/gtest.h>

#include "components/fixtures/GateComponent.hpp"
#include "world/levels/Pilot.hpp"

namespace anabasis {
namespace {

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
    float inside;
  };
  for (const Fight& fight :
       {Fight{"court-altar", "court-west", 59}, Fight{"minotaur-altar", "hall-west", 190}}) {
    SCOPED_TRACE(fight.gate);
    Scenario scenario{"dungeon", {.respawns = true}};
    Pilot pilot{scenario};
    scenario.teleport("hero", scenario.entity(fight.altar).position());
    pilot.runTo(fight.inside);
    EXPECT_TRUE(isDungeonGateShut(scenario, fight.gate));

    scenario.runUntil(deathOf("hero"), {}, 120 * ticksPerSecond);
    pilot.wait(2);
    EXPECT_FALSE(isDungeonGateShut(scenario, fight.gate));
    pilot.runTo(fight.inside);
    EXPECT_TRUE(isDungeonGateShut(scenario, fight.gate));
  }
}

TEST(Dungeon, TheMinotaurCannotBeHitFromOutsideHisGates) {
  Scenario scenario{"dungeon", RunSettings{}};
  Pilot pilot{scenario};
  scenario.teleport("hero", scenario.entity("minotaur-altar").position());
  pilot.runTo(171.0F);
  const int health = scenario.healthOf("minotaur");
  for (const float x : {187.0F, 190.5F, 199.5F}) {
    scenario.teleport("minotaur", {x, 86});
    scenario.tap({Button::Special});
    pilot.wait(1.1F);
  }

  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-west"));
  EXPECT_EQ(scenario.healthOf("minotaur"), health);
}

TEST(Dungeon, TheMinotaursChargeBreaksTheWallBehindTheHero) {
  Scenario scenario{"dungeon", RunSettings{}};
  scenario.teleport("hero", {187, 86});
  scenario.runUntil(strikeOf("charge"));
  EXPECT_TRUE(isDungeonGateShut(scenario, "hall-wall-2"));
  scenario.run(2 * ticksPerSecond);

  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-wall-2"));
  EXPECT_TRUE(isDungeonGateShut(scenario, "hall-wall-3"));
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
