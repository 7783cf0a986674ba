#include <gmock/gmock.h>

#include "components/planning/BatteryComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;
using Steps = std::vector<std::string>;

const std::string oneCharge = R"("with": {"battery": 1})";

Scenario automataAmong(std::vector<std::string> spawns, const std::string& more = {}) {
  spawns.push_back(spawn("hero", 10));
  return Scenario{Layout{.spawns = spawns, .more = more, .settings = {.invulnerable = true}}};
}

Scenario::Condition stepIs(const Name& action, const Name& status) {
  return [=](const journal::Entry& entry) {
    const auto* step = std::get_if<journal::ActionChanged>(&entry);
    return step != nullptr && step->action == action && step->status == status;
  };
}

std::vector<Steps> plansMade(const Scenario& scenario) {
  std::vector<Steps> plans;
  for (const auto& plan : scenario.all<journal::PlanMade>()) {
    plans.emplace_back();
    for (const Name& action : plan.actions) {
      plans.back().emplace_back(action.text());
    }
  }
  return plans;
}

Steps stepsThatSucceeded(const Scenario& scenario) {
  Steps steps;
  for (const auto& step : scenario.all<journal::ActionChanged>()) {
    if (step.status == "succeeded") {
      steps.emplace_back(step.action.text());
    }
  }
  return steps;
}

int chargesOfTalos(const Scenario& scenario) {
  return scenario.entity("talos").get<BatteryComponent>().charges();
}

/// Three tiers, each three tiles above the last. The hero starts on the highest.
Scenario belowThreeTiers(const char* kind) {
  std::vector<std::string> map = hall(40, 18);
  map[14].replace(20, 7, 7, '=');
  map[11].replace(12, 7, 7, '#');
  map[8].replace(3, 7, 7, '#');
  const std::string more = std::string{kind} == "talos" ? oneCharge : "";
  return Scenario{Layout{.map = map,
                         .spawns = {spawn("hero", 4, 10), spawn(kind, 34, 1, more)},
                         .settings = {.invulnerable = true}}};
}

}  // namespace

TEST(Talos, WithOneChargeFetchesABatteryBeforeItShoots) {
  Scenario scenario = automataAmong({spawn("talos", 30, 1, oneCharge), spawn("battery", 38)});

  scenario.runUntil(stepIs("Shooting", "succeeded"));

  const Steps whole{"GrabBattery", "Recharge", "PositionToShoot", "Shooting"};
  EXPECT_EQ(plansMade(scenario).front(), whole);
  EXPECT_EQ(scenario.all<journal::PlanMade>().front().cost, 7.0);
  EXPECT_EQ(stepsThatSucceeded(scenario), whole);
  EXPECT_EQ(scenario.count(attackEnded("ray")), 1);
  EXPECT_FALSE(scenario.has("battery"));
  EXPECT_EQ(chargesOfTalos(scenario), 2);
}

TEST(Talos, PlansAgainWhenItsBatteryIsSmashedOnTheWay) {
  Scenario scenario = automataAmong(
      {spawn("talos", 30, 1, oneCharge), spawn("battery", 11.5F), spawn("battery", 50)});
  scenario.run(60);
  ASSERT_LT(scenario.entity("talos").position().x, 28.0F);

  const Ticks smashed = scenario.runUntil(deathOf("battery-1"), {Button::Attack});

  EXPECT_EQ(scenario.runUntil(stepIs("GrabBattery", "failed")), smashed + 1);
  EXPECT_EQ(scenario.all<journal::PlanMade>().back().tick, smashed + 1);
  scenario.runUntil(stepIs("GrabBattery", "succeeded"));
  EXPECT_GT(scenario.entity("talos").position().x, 48.0F);
}

TEST(Talos, RushesAndFlailsWhenTheLastBatteryIsSmashed) {
  Scenario scenario = automataAmong({spawn("talos", 30, 1, oneCharge), spawn("battery", 11.5F)});
  scenario.run(60);

  scenario.runUntil(stepIs("ConfusedFight", "succeeded"), {Button::Attack});

  EXPECT_THAT(plansMade(scenario).at(1), ElementsAre("Rush", "ConfusedFight"));
  EXPECT_THAT(stepsThatSucceeded(scenario), ElementsAre("Rush", "ConfusedFight"));
  EXPECT_EQ(scenario.count(strikeOf("flail")), 1);
  EXPECT_EQ(scenario.count(windupOf("ray")), 0);
}

TEST(Talos, ShootsOnlyWhileItHasMoreThanOneChargeAndLoadsBeforeEachShot) {
  Scenario scenario = automataAmong({spawn("talos", 16)});

  scenario.runUntil(stepIs("ConfusedFight", "succeeded"));

  EXPECT_THAT(stepsThatSucceeded(scenario),
              ElementsAre("Recharge", "Shooting", "Recharge", "Shooting", "Rush", "ConfusedFight"));
  EXPECT_EQ(chargesOfTalos(scenario), 1);
}

TEST(Talos, WaitingForATokenIsNotAFailedPlan) {
  Scenario scenario =
      automataAmong({spawn("talos", 16)}, R"("tokens": {"AIToken.Attack.Ranged": 0})");

  scenario.run(20 * ticksPerSecond);

  EXPECT_EQ(plansMade(scenario).size(), 1U);
  EXPECT_TRUE(scenario.all<journal::AttackChanged>().empty());
  EXPECT_EQ(scenario.all<journal::ActionChanged>().back().status, Name{"started"});
  EXPECT_EQ(scenario.taskOf("talos"), "goap");
  EXPECT_EQ(chargesOfTalos(scenario), 3);
}

TEST(Automata, TwoDoNotRunForTheSameBattery) {
  Scenario scenario = automataAmong(
      {spawn("talos", 30, 1, oneCharge), spawn("talos", 32, 1, oneCharge), spawn("battery", 45)});

  scenario.run(2 * ticksPerSecond);

  EXPECT_EQ(scenario.count(stepIs("GrabBattery", "started")), 1);
  EXPECT_EQ(scenario.count(stepIs("Rush", "started")), 1);
}

TEST(Automata, AtCriticalLifeGoToAMedikitAndAreHealed) {
  for (const auto& [kind, critical, healed] :
       {std::tuple{"talos", 35, 85}, {"bronze_boar", 20, 50}}) {
    Scenario scenario = automataAmong({spawn(kind, 30), spawn("medikit", 40)});
    scenario.wound(kind, scenario.healthOf(kind) - critical - 1);
    scenario.run(30);
    EXPECT_EQ(scenario.count(stepIs("GetHealed", "started")), 0) << kind;

    scenario.wound(kind, 1);
    scenario.run(1);
    EXPECT_EQ(scenario.entity(kind).appearance().thought, Name{"medikit"});
    scenario.runUntil(stepIs("GetHealed", "succeeded"));

    EXPECT_EQ(scenario.healthOf(kind), healed);
    EXPECT_FALSE(scenario.has("medikit"));
    EXPECT_TRUE(scenario.all<journal::AttackChanged>().empty());
  }
}

TEST(Automata, FightOnAtCriticalLifeWhenNoMedikitIsInReach) {
  Layout layout{.spawns = {spawn("hero", 10), spawn("bronze_boar", 20), spawn("medikit", 40)}};
  for (std::string& row : layout.map) {
    row[30] = '#';
  }
  Scenario scenario{layout};
  scenario.wound("bronze_boar", 45);

  scenario.runUntil(damageBy("gore"));

  EXPECT_EQ(scenario.count(stepIs("GetHealed", "started")), 0);
}

TEST(Automata, JumpUpThreeTiersToTheHeroAndDropDownAfterHim) {
  for (const auto& [kind, attack] : {std::pair{"talos", "flail"}, {"bronze_boar", "gore"}}) {
    Scenario scenario = belowThreeTiers(kind);

    scenario.runUntil(attackEnded(attack));
    EXPECT_NEAR(scenario.entity(kind).position().y, 10.0F, 0.01F) << kind;

    scenario.teleport("hero", {30, 1});
    scenario.runUntil(attackEnded(attack));
    EXPECT_NEAR(scenario.entity(kind).position().y, 1.0F, 0.01F) << kind;
  }
}

TEST(Automata, WithNoRouteWaitBelowTheHeroAndPlanAgainWithinHalfASecondOfThereBeingOne) {
  Layout layout{.map = hall(40, 18), .spawns = {spawn("hero", 10, 10), spawn("bronze_boar", 25)}};
  layout.map[8].replace(8, 4, 4, '=');
  Scenario scenario{layout};
  scenario.run(5 * ticksPerSecond);
  const Vec2 waitsAt = scenario.entity("bronze_boar").position();
  const Facing faces = scenario.entity("bronze_boar").facing();

  for (Ticks tick = 0; tick < 10 * ticksPerSecond; ++tick) {
    scenario.run(1);
    ASSERT_EQ(scenario.entity("bronze_boar").position(), waitsAt);
    ASSERT_EQ(scenario.entity("bronze_boar").facing(), faces);
  }
  EXPECT_NEAR(waitsAt.x, 10.0F, 0.1F);
  EXPECT_EQ(scenario.all<journal::TaskChanged>().size(), 1U);

  scenario.teleport("hero", {30, 1});
  scenario.run(30);
  EXPECT_EQ(scenario.taskOf("bronze_boar"), "goap");
}

TEST(Automata, AParriedAttackIsAFailedStepAndADeathStopsTheRunningOne) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("bronze_boar", 12)}}};
  scenario.runUntil(windupOf("gore"));
  scenario.run(26);

  scenario.runUntil(stepIs("Melee", "failed"), {Button::Shield}, 10);
  scenario.runUntil(stepIs("Melee", "started"));
  scenario.wound("bronze_boar", 50);
  scenario.run(60);

  Steps statuses;
  for (const auto& step : scenario.all<journal::ActionChanged>()) {
    statuses.emplace_back(step.status.text());
  }
  EXPECT_THAT(statuses, ElementsAre("started", "failed", "started", "stopped"));
}

}  // namespace anabasis
