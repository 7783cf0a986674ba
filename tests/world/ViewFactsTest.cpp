#include <gmock/gmock.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

using PaintedBand = std::tuple<std::string, float, float>;

/// The bands of a range trial that is made of this kind, with these keys laid over it.
std::vector<PaintedBand> bandsOfTrial(const char* kind, const std::string& changes = "") {
  Scenario trial{
      Layout{.spawns = {spawn("hero", 10),
                        spawn(kind, 40, 1,
                              R"("with": {"rangeTrial": {"stations": [1]})" + changes + "}")}}};
  trial.run(1);
  const View view = trial.simulation().view();
  std::vector<PaintedBand> bands;
  for (const RangeTrialView::Task& task : view.rangeTrial.value().tasks) {
    if (task.to) {
      bands.emplace_back(task.name.text(), task.from, *task.to);
    }
  }
  return bands;
}

std::optional<MissileFacts> missileIn(const View& view) {
  const auto missile = std::ranges::find_if(
      view.actors, [](const ActorView& actor) { return actor.appearance.missile.has_value(); });
  return missile != view.actors.end() ? missile->appearance.missile : std::nullopt;
}

}  // namespace

TEST(RangeBands, ATieGoesToTheTaskThatWasListedFirstSoAnArcherHasNoMeleeBand) {
  EXPECT_THAT(bandsOfTrial("ranged_skeleton"),
              testing::ElementsAre(PaintedBand{"ranged", 0.0F, 8.0F}));
}

TEST(RangeBands, AHigherTaskWithALongerReachTakesTheBandsWithinIt) {
  EXPECT_THAT(
      bandsOfTrial("cyclops",
                   R"(, "tasks": [{"type": "ranged", "priority": 20, "event": "laserAttack"}])"),
      testing::ElementsAre(PaintedBand{"laser", 0.0F, 7.0F}, PaintedBand{"rock", 7.0F, 11.0F}));
}

TEST(RangeBands, ATaskThatDoesNotAttackCanCutIntoThem) {
  EXPECT_THAT(
      bandsOfTrial("cyclops", R"(, "tasks": [{"type": "standStill", "priority": 20, "range": 4}])"),
      testing::ElementsAre(PaintedBand{"laser", 4.0F, 7.0F}, PaintedBand{"rock", 7.0F, 11.0F}));
  EXPECT_THAT(bandsOfTrial("cyclops", R"(, "tasks": [{"type": "wander", "priority": 20}])"),
              testing::IsEmpty());
}

TEST(RangeBands, OfEveryKindHoldTheAttackTaskThatWinsAtEachDistance) {
  int inBands = 0;
  for (const auto& [kind, definition] : shippedContent().definitions()) {
    if (definition->isAbstract || !definition->has("attacks")) {
      continue;
    }
    for (const float away : {1.0F, 2.2F, 4.0F, 7.5F, 10.0F, 15.0F}) {
      Scenario trial{Layout{
          .spawns = {spawn("hero", 10),
                     spawn(kind, 10 + away, 1, R"("with": {"rangeTrial": {"stations": [1]}})")}}};
      trial.run(1);
      const RangeTrialView panel = trial.simulation().view().rangeTrial.value();
      for (const RangeTrialView::Task& task : panel.tasks) {
        const bool inBand = task.to && panel.distance > task.from && panel.distance <= *task.to;
        inBands += inBand ? 1 : 0;
        EXPECT_EQ(inBand, task.running && task.attacks)
            << kind << ": " << task.name.text() << " at " << away;
      }
    }
  }
  EXPECT_GT(inBands, 20);
}

TEST(ViewFacts, AWarningGivesItsSpeedAndCountsDownToTheStrike) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("ranged_skeleton", 16)}}};
  scenario.runUntil(windupOf("arrow"));
  const Warning warning = scenario.entity("ranged_skeleton").appearance().warnings.at(0);
  const Ticks due = scenario.now() + warning.ticksLeft;

  EXPECT_EQ(warning.speed, 14.0F);
  EXPECT_EQ(scenario.runUntil(strikeOf("arrow")), due);
}

TEST(ViewFacts, AMissileGivesItsTeamAndWhetherItCanBeBlocked) {
  Scenario thrown{Layout{.spawns = {spawn("hero", 10)}}};
  thrown.tap({Button::Special});
  Scenario stomped{Layout{.spawns = {spawn("hero", 10), spawn("cyclops", 12.4F)}}};
  stomped.runUntil(strikeOf("stomp"));

  const MissileFacts javelin = missileIn(thrown.simulation().view()).value();
  EXPECT_EQ(javelin.team, Team::Hero);
  EXPECT_EQ(javelin.gravity, 8.0F);
  const MissileFacts wave = missileIn(stomped.simulation().view()).value();
  EXPECT_EQ(wave.team, Team::Foe);
  EXPECT_FALSE(wave.blockable);
}

TEST(ViewFacts, TheHeroShowsHisModeAndHisThrust) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10)}}};
  scenario.run(1, {Button::Up, Button::Attack});
  EXPECT_EQ(scenario.simulation().view().hero.move.thrust.value().aim, ThrustAim::Up);

  scenario.run(1, {Button::Dash});
  const HeroMoveView move = scenario.simulation().view().hero.move;
  EXPECT_EQ(move.mode, HeroMode::Dashing);
  EXPECT_EQ(move.dashTicksLeft, 10);
  EXPECT_FALSE(move.thrust);
}

TEST(Warnings, AWaveIsMarkedOnlyAsFarAsTheWallThatBreaksIt) {
  Scenario corner{Layout{.spawns = {spawn("hero", 5), spawn("cyclops", 3)}}};
  corner.runUntil(windupOf("stomp"));
  const Entity& cyclops = corner.entity("cyclops");
  const Appearance appearance = cyclops.appearance();
  ASSERT_EQ(appearance.warnings.size(), 1U);
  EXPECT_NEAR(appearance.warnings.front().from.x, 1.0F, 0.05F);
  EXPECT_NEAR(appearance.warnings.front().to.x, cyclops.position().x + 3.5F, 0.01F);
}

TEST(Warnings, TheLandingOfAnUnblockableLobIsMarkedSoWhileItFlies) {
  Scenario range{
      Layout{.spawns = {spawn("hero", 10),
                        spawn("cyclops", 19, 1,
                              R"("with": {"attacks": {"rock": {"blockable": false}}})")}}};
  range.runUntil(strikeOf("rock"));
  range.run(5);
  const View view = range.simulation().view();
  const auto rock = std::ranges::find_if(
      view.actors, [](const ActorView& actor) { return actor.appearance.missile.has_value(); });
  ASSERT_NE(rock, view.actors.end());
  ASSERT_EQ(rock->appearance.warnings.size(), 1U);
  EXPECT_FALSE(rock->appearance.warnings.front().blockable);
}

TEST(TokenPools, OnlyThoseThatTheLevelsCreaturesNeedAreInUse) {
  Scenario arena{"token-arena", RunSettings{}};
  arena.run(1);
  const View view = arena.simulation().view();
  std::vector<Name> inUse;
  for (const TokenPoolView& pool : view.tokens.value().pools) {
    if (pool.inUse) {
      inUse.push_back(pool.tag);
    }
  }
  EXPECT_THAT(inUse, testing::UnorderedElementsAre(Name{"AIToken.Attack.Charge"},
                                                   Name{"AIToken.Attack.Melee"},
                                                   Name{"AIToken.Attack.Ranged"}));
}

}  // namespace anabasis
