#include <iostream>
#include <set>

#include <gtest/gtest.h>

#include "components/fixtures/GateComponent.hpp"
#include "content/Definition.hpp"
#include "world/levels/DungeonRoute.hpp"

namespace anabasis {
namespace {

bool isDungeonGateShut(const Scenario& scenario, std::string_view gate) {
  return scenario.entity(gate).get<GateComponent>().isShut();
}

void playTheMainRoute(Pilot& pilot) {
  dungeon::shoreToSpears(pilot);
  dungeon::spearsToHermes(pilot);
  dungeon::hermesToLabyrinth(pilot);
  dungeon::labyrinthToExit(pilot);
}

}  // namespace

TEST(Dungeon, IsFinishedOnEveryDifficultyByALongRouteThroughBothLockedFights) {
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
    Scenario scenario{"dungeon", {.difficulty = difficulty, .invulnerable = true}};
    Pilot pilot{scenario};
    playTheMainRoute(pilot);

    EXPECT_EQ(scenario.simulation().outcome(), Outcome::Finished);
    EXPECT_EQ(pilot.mishaps(), 0);
    EXPECT_GT(pilot.travelled(), 500.0F);
    EXPECT_EQ(scenario.count(deathOf("minos-6")), 1);
    EXPECT_EQ(scenario.count(deathOf("minotaur")), 1);
    EXPECT_EQ(scenario.simulation().tally().secretsFound, 0);
    std::cout << nameOf(difficulty) << ": " << std::lround(pilot.travelled()) << " tiles in "
              << scenario.now() / ticksPerSecond << " s\n";
  }
}

TEST(Dungeon, IsFinishedOnNormalByAHeroWhoCanBeHurt) {
  Scenario scenario{"dungeon", RunSettings{}};
  Pilot pilot{scenario};
  playTheMainRoute(pilot);

  EXPECT_EQ(scenario.simulation().outcome(), Outcome::Finished);
}

TEST(Dungeon, ItsRoutePassesEveryCheckpointAndOneInEveryNinetySeconds) {
  Scenario scenario{"dungeon", {.invulnerable = true}};
  Pilot pilot{scenario};
  playTheMainRoute(pilot);

  std::set<Name> lit;
  Ticks previous = 0;
  for (const auto& checkpoint : scenario.all<journal::CheckpointReached>()) {
    EXPECT_LT(checkpoint.tick - previous, 90 * ticksPerSecond) << checkpoint.entity.text();
    previous = checkpoint.tick;
    lit.insert(checkpoint.entity);
  }
  EXPECT_LT(scenario.now() - previous, 90 * ticksPerSecond);
  for (const Spawn& spawn : scenario.simulation().level().spawns) {
    EXPECT_EQ(lit.contains(spawn.label), spawn.definition->identity.kind == "checkpoint");
  }
}

TEST(Dungeon, BothSecretsCanBeReachedAndLeftWithNothingFromTheShop) {
  Scenario scenario{"dungeon", {.invulnerable = true}};
  Pilot pilot{scenario};
  dungeon::shoreToSpears(pilot);
  dungeon::visitMidas(pilot);
  dungeon::spearsToHermes(pilot);
  dungeon::hermesToLabyrinth(pilot);
  dungeon::visitDowry(pilot);
  dungeon::labyrinthToExit(pilot);

  EXPECT_EQ(scenario.simulation().outcome(), Outcome::Finished);
  EXPECT_EQ(scenario.simulation().tally().secrets, 2);
  EXPECT_EQ(scenario.simulation().tally().secretsFound, 2);
}

TEST(Dungeon, NothingAttacksOrDiesWhileTheHeroIdlesAtTheStartOrACheckpoint) {
  const Level level = shippedContent().loadLevel("dungeon");
  for (const Spawn& spawn : level.spawns) {
    const Name& kind = spawn.definition->identity.kind;
    if (kind != "hero" && kind != "checkpoint") {
      continue;
    }
    SCOPED_TRACE(spawn.label.text());
    Scenario scenario{"dungeon", RunSettings{}};
    scenario.teleport("hero", spawn.foot);
    scenario.run(60 * ticksPerSecond);

    EXPECT_TRUE(scenario.all<journal::AttackChanged>().empty());
    EXPECT_TRUE(scenario.all<journal::Damaged>().empty());
    EXPECT_TRUE(scenario.all<journal::Died>().empty());
  }
}

TEST(Dungeon, DyingInALockedFightOpensItsGatesUntilTheHeroComesBack) {
  struct Fight {
    const char* altar;
    const char* gate;
    float inside;
  };
  for (const Fight& fight :
       {Fight{"court-altar", "court-west", 59}, Fight{"minotaur-altar", "hall-west", 186}}) {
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
  pilot.runTo(175.5F);
  const int health = scenario.healthOf("minotaur");
  for (const float x : {181.0F, 187.0F, 195.0F}) {
    scenario.teleport("minotaur", {x, 88});
    pilot.throwJavelin();
    pilot.wait(0.5F);
  }

  EXPECT_FALSE(isDungeonGateShut(scenario, "hall-west"));
  EXPECT_EQ(scenario.healthOf("minotaur"), health);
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
