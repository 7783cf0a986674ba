#include <gmock/gmock.h>

#include "ai/tokens/AITokenSource.hpp"
#include "components/fixtures/GateComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// Gates at x = 15 and x = 35, with two waves between them.
Layout lockedRoom() {
  return {
      .spawns =
          {spawn("hero", 10), spawn("gate", 15, 1, R"("id": "west")"),
           spawn("gate", 35, 1, R"("id": "east", "with": {"gate": {"shut": true}})"),
           spawn("skeleton", 33, 1, R"("id": "first", "reserve": true)"),
           spawn("skeleton", 32, 1, R"("id": "second", "reserve": true)"),
           spawn(
               "encounter", 25, 1,
               R"("with": {"encounter": {"gates": ["west", "east"], "waves": [["first"], ["second"]]}})")},
      .settings = {.respawns = true}};
}

bool isGateShut(const Scenario& scenario, const char* id) {
  return scenario.entity(id).get<GateComponent>().isShut();
}

void killHeroAndWait(Scenario& scenario) {
  scenario.wound("hero", 1000);
  scenario.run(2 * ticksPerSecond);
}

}  // namespace

TEST(Death, EndsTheRunUnlessTheHeroRespawns) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 10), spawn("minotaur", 12), spawn("skeleton", 8)}}};

  const Ticks died = scenario.runUntil(deathOf("hero"), {}, 60 * ticksPerSecond);
  scenario.run(10);

  EXPECT_EQ(scenario.simulation().outcome(), Outcome::Died);
  EXPECT_EQ(scenario.now(), died + 1);
}

TEST(Death, ReturnsTheHeroToTheLastCheckpointWithinTwoSeconds) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 5), spawn("checkpoint", 10), spawn("checkpoint", 15)},
             .settings = {.respawns = true}}};
  scenario.run(120, {Button::Right});

  killHeroAndWait(scenario);

  EXPECT_EQ(scenario.hero().position(), (Vec2{15, 1}));
  EXPECT_EQ(scenario.healthOf("hero"), 100);
  EXPECT_EQ(scenario.simulation().tally().deaths, 1);
  scenario.run(30, {Button::Right});
  EXPECT_GT(scenario.hero().position().x, 18.0F);
}

TEST(Death, PutsTheLivingBackLeavesTheDeadAndLosesNoToken) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 3), spawn("skeleton", 40), spawn("cyclops", 45),
                                      spawn("skeleton", 55)},
                           .settings = {.respawns = true}}};
  scenario.teleport("hero", {36, 1});
  scenario.wound("skeleton-2", 30);
  scenario.wound("cyclops", 30);
  scenario.runUntil(windupOf("rock"));

  killHeroAndWait(scenario);
  scenario.run(60);

  EXPECT_TRUE(scenario.has("skeleton-1"));
  EXPECT_FALSE(scenario.has("skeleton-2"));
  EXPECT_EQ(scenario.healthOf("cyclops"), 150);
  for (const TokenPool& pool : scenario.hero().get<AITokenSource>().pools()) {
    EXPECT_EQ(pool.count(AIToken::State::Free), pool.data().count);
  }
}

TEST(Checkpoints, HealOnlyWhenTheyAreFirstLit) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5), spawn("checkpoint", 10)}}};
  scenario.wound("hero", 40);
  scenario.run(60, {Button::Right});
  EXPECT_EQ(scenario.healthOf("hero"), 100);

  scenario.wound("hero", 40);
  scenario.run(60, {Button::Left});

  EXPECT_EQ(scenario.healthOf("hero"), 60);
}

TEST(Exits, FinishTheRunAndTheTallyCountsWhatWasFound) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 5), spawn("coin", 7), spawn("gem", 8), spawn("secret", 10),
                        spawn("exit", 15), spawn("secret", 30)}}};

  scenario.run(120, {Button::Right});

  EXPECT_EQ(scenario.simulation().outcome(), Outcome::Finished);
  EXPECT_EQ(scenario.simulation().progress().belongings.gold, 6);
  EXPECT_EQ(scenario.simulation().tally().secretsFound, 1);
  EXPECT_EQ(scenario.simulation().tally().secrets, 2);
}

TEST(Pickups, NectarIsLeftLyingUntilTheHeroIsHurt) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5), spawn("nectar", 5)}}};
  scenario.run(5);
  ASSERT_TRUE(scenario.has("nectar"));

  scenario.wound("hero", 30);
  scenario.run(1);

  EXPECT_EQ(scenario.healthOf("hero"), 90);
  EXPECT_FALSE(scenario.has("nectar"));
}

TEST(Encounters, LockTheRoomUntilEveryWaveIsDead) {
  Scenario scenario{lockedRoom()};
  EXPECT_FALSE(scenario.has("first"));

  scenario.run(80, {Button::Right});
  scenario.run(80, {Button::Left});
  EXPECT_NEAR(scenario.hero().bounds().min.x, 15.5F, 0.02F);
  EXPECT_FALSE(scenario.has("second"));

  scenario.wound("first", 30);
  scenario.run(30);
  EXPECT_TRUE(isGateShut(scenario, "west"));
  scenario.wound("second", 30);
  scenario.run(30);
  EXPECT_FALSE(isGateShut(scenario, "west"));
  EXPECT_FALSE(isGateShut(scenario, "east"));
}

TEST(Encounters, OpenTheWayInAgainAfterADeathAndResumeAtTheWaveThatWasLeft) {
  Scenario scenario{lockedRoom()};
  scenario.run(80, {Button::Right});
  scenario.wound("first", 30);
  scenario.run(30);

  killHeroAndWait(scenario);
  EXPECT_FALSE(isGateShut(scenario, "west"));
  scenario.run(80, {Button::Right});

  EXPECT_FALSE(scenario.has("first"));
  EXPECT_TRUE(scenario.has("second"));
}

TEST(Encounters, OpenAGateToAHeroWhoWasRescuedToItsFarSideAndShutItBehindHim) {
  Layout layout = lockedRoom();
  layout.map.at(layout.map.size() - 2).replace(16, 7, 7, '^');
  layout.spawns.front() = spawn("hero", 14);
  Scenario scenario{layout};

  scenario.runUntil(damageBy("hazard"), {Button::Right, Button::Jump});
  EXPECT_TRUE(isGateShut(scenario, "west"));
  scenario.run(ticksPerSecond);
  EXPECT_LT(scenario.hero().position().x, 15.0F);
  EXPECT_FALSE(isGateShut(scenario, "west"));
  EXPECT_TRUE(isGateShut(scenario, "east"));

  scenario.teleport("hero", {26, 1});
  scenario.run(1);
  EXPECT_TRUE(isGateShut(scenario, "west"));
}

TEST(Spawns, ThatReturnComeBackWholeAfterTheirDelay) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 5), spawn("skeleton", 40, 1, R"("returnsAfter": 2)")}}};
  scenario.wound("skeleton", 30);

  scenario.run(120);
  EXPECT_FALSE(scenario.has("skeleton"));
  scenario.run(1);

  EXPECT_EQ(scenario.healthOf("skeleton"), 30);
}

TEST(Spawns, ThatFallOutOfTheMapDieAndSoCanReturn) {
  Scenario scenario{
      Layout{.map = {"..........", "..........", "###......."},
             .spawns = {spawn("hero", 1), spawn("skeleton", 8, 1, R"("returnsAfter": 1)")}}};

  scenario.runUntil(deathOf("skeleton-1"));
  EXPECT_FALSE(scenario.has("skeleton"));
  scenario.run(ticksPerSecond);

  EXPECT_EQ(scenario.healthOf("skeleton"), 30);
}

}  // namespace anabasis
