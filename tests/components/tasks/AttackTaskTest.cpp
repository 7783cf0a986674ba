#include <gmock/gmock.h>

#include "components/attacks/MeleeAttackComponent.hpp"
#include "components/attacks/ShotAttackComponent.hpp"
#include "components/tasks/MeleeAttackTask.hpp"
#include "components/tasks/RangedAttackTask.hpp"
#include "support/Scenario.hpp"
#include "support/TaskBench.hpp"

namespace anabasis {
namespace {

int priorityWithTargetAt(TaskBench& bench, const PriorityTask& task, float offset) {
  bench.placeTarget(offset);
  bench.run();
  return task.getPriority();
}

void armWithBow(TaskBench& bench, const Name& event) {
  bench.creature().add<ShotAttackComponent>(
      AttackSpec{.name = "bow", .event = event, .tag = "AIToken.Test", .range = 8}, ShotSettings{});
}

}  // namespace

TEST(MeleeAttackTaskTest, ReportsItsPriorityOnlyWithinTheRangeOfItsAttack) {
  TaskBench bench;
  bench.creature().add<MeleeAttackComponent>(
      AttackSpec{.name = "club", .event = "meleeAttack", .tag = "AIToken.Test", .range = 3},
      MeleeSettings{.blows = {{"club"}}});
  const auto& melee = bench.addTask<MeleeAttackTask>();

  for (const float side : {-1.0F, 1.0F}) {
    EXPECT_EQ(priorityWithTargetAt(bench, melee, side * 3.0F), 15);
    EXPECT_LT(priorityWithTargetAt(bench, melee, side * 3.02F), 0);
  }
}

TEST(MeleeAttackTaskTest, HasARangeOfTwoWhenThereIsNoMeleeAttack) {
  TaskBench bench;
  const auto& melee = bench.addTask<MeleeAttackTask>();

  EXPECT_EQ(priorityWithTargetAt(bench, melee, 2.0F), 15);
  EXPECT_LT(priorityWithTargetAt(bench, melee, 2.02F), 0);
}

TEST(MeleeAttackTaskTest, TriggersMeleeAttackWithTheTargetOnEveryTick) {
  TaskBench bench;
  bench.addTask<MeleeAttackTask>();
  std::vector<EntityId> targets;
  bench.creature().events().on(events::meleeAttack, [&](const AttackRequest& request) {
    targets.push_back(request.target);
  });
  bench.placeTarget(1);

  bench.run(5);

  EXPECT_EQ(targets, std::vector<EntityId>(5, bench.target().id()));
}

TEST(MeleeAttackTaskTest, StandsAndFacesTheTarget) {
  TaskBench bench;
  bench.addTask<MeleeAttackTask>();
  bench.placeTarget(-1.5F);

  bench.run(30);

  EXPECT_FLOAT_EQ(bench.creature().position().x, 30.0F);
  EXPECT_EQ(bench.creature().facing(), Facing::Left);
}

TEST(RangedAttackEventContractTest, SendsTheTargetAndTheProjectileTypeOnEveryTick) {
  TaskBench bench;
  armWithBow(bench, "rangedAttack");
  bench.addTask<RangedAttackTask>(12, ProjectileType{"arrow"});
  std::vector<RangedAttackRequest> requests;
  bench.creature().events().on(events::rangedAttack, [&](const RangedAttackRequest& request) {
    requests.push_back(request);
  });
  bench.placeTarget(6);

  bench.run(3);

  ASSERT_EQ(requests.size(), 3U);
  EXPECT_EQ(requests.back().target, bench.target().id());
  EXPECT_EQ(requests.back().projectile.name, Name{"arrow"});
}

TEST(RangedAttackEventContractTest, UsesItsOwnEventNameAndAnnouncesItsStart) {
  TaskBench bench;
  armWithBow(bench, "spit");
  bench.addTask<RangedAttackTask>(12, ProjectileType{"venom"}, "spit");
  std::vector<std::string> heard;
  Events& events = bench.creature().events();
  events.on(Event<>{"spitStart"}, [&] { heard.emplace_back("spitStart"); });
  events.on(Event<RangedAttackRequest>{"spit"}, [&] { heard.emplace_back("spit"); });
  events.on(events::rangedAttack, [&] { heard.emplace_back("rangedAttack"); });
  bench.placeTarget(6);

  bench.run(2);

  EXPECT_THAT(heard, testing::ElementsAre("spitStart", "spit", "spit"));
}

TEST(RangedAttackEventContractTest, TheAttackSendsTheProjectileThatTheTaskNamed) {
  TaskBench bench;
  armWithBow(bench, "rangedAttack");
  bench.addTask<RangedAttackTask>(12, ProjectileType{"feather"});
  bench.placeTarget(6);

  bench.run(47);

  EXPECT_NE(bench.scene().findByLabel("feather"), nullptr);
}

TEST(RangedAttackTaskTest, ReportsItsGivenPriorityOnlyInRange) {
  TaskBench bench;
  armWithBow(bench, "rangedAttack");
  const auto& ranged = bench.addTask<RangedAttackTask>(13, ProjectileType{"arrow"});

  EXPECT_EQ(priorityWithTargetAt(bench, ranged, 0.0F), 13);
  EXPECT_EQ(priorityWithTargetAt(bench, ranged, -8.0F), 13);
  EXPECT_LT(priorityWithTargetAt(bench, ranged, -8.02F), 0);
}

TEST(RangedAttackTaskTest, MovesToRegainSightAndThenShoots) {
  Scenario scenario{"#...........#",  //
                    "#.......a...#",  //
                    "#....########",  //
                    "#....########",  //
                    "#..@.########",  //
                    "#############"};

  scenario.run(1);
  EXPECT_EQ(scenario.taskOf("ranged_skeleton"), "ranged");
  EXPECT_EQ(scenario.count(tokenChange("held")), 0);

  scenario.runUntil(damageBy("arrow"));
  EXPECT_LT(scenario.entity("ranged_skeleton").position().x, 7.5F);
}

}  // namespace anabasis
