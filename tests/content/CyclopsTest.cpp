#include <gmock/gmock.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

struct CyclopsBand {
  float distance;
  std::string task;
  int priority;
};

class CyclopsTable : public testing::TestWithParam<std::tuple<CyclopsBand, float>> {
 protected:
  const CyclopsBand& band() const { return std::get<0>(GetParam()); }
  bool attacks() const { return band().priority > 10; }

  Scenario standAtTheDistance(const std::string& more = {}) const {
    return Scenario{Layout{.spawns = {spawn("hero", 30 + std::get<1>(GetParam()) * band().distance),
                                      spawn("cyclops", 30)},
                           .more = more,
                           .settings = {.invulnerable = true}}};
  }

  /// Out of every range it walks, so only its first choice is made at the given distance.
  Ticks howLongTheDistanceHolds() const { return attacks() ? 15 * ticksPerSecond : 1; }

  void expectThatTheOnlyTaskWasTheBands(const Scenario& scenario) const {
    const auto tasks = scenario.all<journal::TaskChanged>();
    ASSERT_EQ(tasks.size(), 1U);
    EXPECT_EQ(tasks[0].task.text(), band().task);
    EXPECT_EQ(tasks[0].priority, band().priority);
  }
};

std::string nameOfCyclopsCase(const testing::TestParamInfo<CyclopsTable::ParamType>& test) {
  const auto& [band, side] = test.param;
  return band.task + "At" + std::to_string(std::lround(band.distance * 100)) +
         (side < 0 ? "Left" : "Right");
}

}  // namespace

TEST_P(CyclopsTable, HoldsThroughAttacksAndTheirCooldowns) {
  Scenario scenario = standAtTheDistance();

  scenario.run(howLongTheDistanceHolds());

  expectThatTheOnlyTaskWasTheBands(scenario);
  EXPECT_EQ(scenario.count(attackEnded(Name{band().task})) >= 3, attacks());
  for (const auto& attack : scenario.all<journal::AttackChanged>()) {
    EXPECT_EQ(attack.attack.text(), band().task);
  }
}

TEST_P(CyclopsTable, HoldsWhileNoTokenIsFree) {
  Scenario scenario =
      standAtTheDistance(R"("tokens": {"AIToken.Attack.Melee": 0, "AIToken.Attack.Ranged": 0})");

  scenario.run(howLongTheDistanceHolds());

  expectThatTheOnlyTaskWasTheBands(scenario);
  EXPECT_TRUE(scenario.all<journal::AttackChanged>().empty());
  EXPECT_EQ(scenario.entity("cyclops").appearance().pose.clip == "threaten", attacks());
}

INSTANTIATE_TEST_SUITE_P(FromBothSides, CyclopsTable,
                         testing::Combine(testing::ValuesIn(std::vector<CyclopsBand>{
                                              {0.5F, "stomp", 15},
                                              {1.0F, "stomp", 15},
                                              {2.0F, "stomp", 15},
                                              {2.5F, "stomp", 15},
                                              {2.52F, "laser", 13},
                                              {7.0F, "laser", 13},
                                              {7.02F, "rock", 12},
                                              {11.0F, "rock", 12},
                                              {11.02F, "chase", 10},
                                              {14.0F, "chase", 10},
                                              {14.02F, "wander", 1}}),
                                          testing::Values(-1.0F, 1.0F)),
                         nameOfCyclopsCase);

TEST(Cyclops, TurnsToItsLaserWhenAStompKnocksTheHeroBack) {
  Scenario scenario{"#........#", "#..@.C...#", "##########"};
  scenario.runUntil(attackEnded("stomp"));

  EXPECT_LT(scenario.hero().position().x, 3.0F);
  EXPECT_EQ(scenario.taskOf("cyclops"), "laser");
}

TEST(Cyclops, DoesNotFallBackOnItsLaserWhileOthersHoldTheMeleeTokens) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 30), spawn("skeleton", 29),
                                      spawn("skeleton", 28.2F), spawn("cyclops", 32)},
                           .settings = {.invulnerable = true}}};

  scenario.run(60);
  EXPECT_EQ(scenario.taskOf("cyclops"), "stomp");
  EXPECT_EQ(scenario.count(windupOf("sword")), 2);
  EXPECT_EQ(scenario.count(windupOf("stomp")), 0);

  scenario.runUntil(windupOf("stomp"));
  EXPECT_EQ(scenario.count(windupOf("laser")), 0);
}

TEST(Cyclops, AbandonsARockOrALaserWhoseTaskLosesBeforeTheAimLocks) {
  for (const auto& [attack, from, to] : {std::tuple{"rock", 9.0F, 2.0F}, {"laser", 5.0F, 9.0F}}) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 30 - from), spawn("cyclops", 30)}}};
    scenario.runUntil(windupOf(attack));
    scenario.run(20);

    scenario.teleport("hero", {30 - to, 1});
    scenario.run(120);

    EXPECT_EQ(scenario.count(attackPhase(attack, "cancel")), 1) << attack;
    EXPECT_EQ(scenario.count(strikeOf(attack)), 0) << attack;
  }
}

TEST(Cyclops, FinishesARockWhoseAimHasLocked) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 21), spawn("cyclops", 30)}}};
  scenario.runUntil(windupOf("rock"));
  scenario.run(46);

  // Less than a tile inside the laser's band.
  scenario.teleport("hero", {23.5F, 1});

  scenario.runUntil(attackEnded("rock"));
  EXPECT_EQ(scenario.count(attackPhase("rock", "cancel")), 0);
}

TEST(CyclopsRange, EachKeyStandsTheHeroAtItsDistanceAndThePanelAgreesWithTheAttack) {
  Scenario trial{"cyclops-range", RunSettings{}};
  for (const auto& [key, band] : {std::pair{Button::Station3, CyclopsBand{9, "rock", 12}},
                                  {Button::Station2, {5, "laser", 13}},
                                  {Button::Station1, {2, "stomp", 15}},
                                  {Button::Station4, {13, "chase", 10}},
                                  {Button::Station5, {17, "wander", 1}}}) {
    trial.run(1, {key});
    const RangeTrialView panel = trial.simulation().view().rangeTrial.value();
    const auto winner = std::ranges::find(panel.tasks, true, &RangeTrialView::Task::running);

    EXPECT_NEAR(panel.distance, band.distance, 0.001F);
    ASSERT_NE(winner, panel.tasks.end());
    EXPECT_EQ(winner->name.text(), band.task);
    EXPECT_EQ(winner->priority, band.priority);
    if (winner->to) {
      EXPECT_THAT(band.distance,
                  testing::AllOf(testing::Gt(winner->from), testing::Le(*winner->to)));
      const Vec2 stood = trial.hero().position();
      trial.runUntil(damageBy(Name{band.task}), {}, 4 * ticksPerSecond);
      trial.run(60);
      EXPECT_EQ(trial.hero().position(), stood) << "there is no knockback";
    }
  }
}

TEST(CyclopsRange, PaintsItsBandsAtTheRangesOfTheAttacks) {
  Scenario trial{"cyclops-range", RunSettings{}};
  const View view = trial.simulation().view();
  std::vector<std::tuple<std::string, float, float>> bands;
  for (const RangeTrialView::Task& task : view.rangeTrial.value().tasks) {
    if (task.to) {
      bands.emplace_back(task.name.text(), task.from, *task.to);
    }
  }

  EXPECT_THAT(bands,
              testing::ElementsAre(std::tuple{"stomp", 0.0F, 2.5F}, std::tuple{"laser", 2.5F, 7.0F},
                                   std::tuple{"rock", 7.0F, 11.0F}));
}

TEST(CyclopsRange, NeitherCanDieAndResetPutsBothBack) {
  Scenario trial{"cyclops-range", RunSettings{}};
  const Vec2 start = trial.hero().position();
  trial.tap({Button::Station1});
  for (int press = 0; press < 1800; ++press) {
    trial.tap({Button::Attack});
  }
  EXPECT_GT(trial.count(damageBy("stomp")) * 15, 100);
  EXPECT_GT(trial.count(damageBy("spear")) * 10, 150);
  EXPECT_TRUE(trial.all<journal::Died>().empty());

  trial.run(1, {Button::Reset});

  EXPECT_EQ(trial.hero().position(), start);
  EXPECT_EQ(trial.healthOf("hero"), 100);
  EXPECT_NEAR(trial.entity("cyclops").position().x, 21.0F, 0.05F);
}

}  // namespace anabasis
