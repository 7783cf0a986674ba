#include <gtest/gtest.h>

#include "components/attacks/ChargeComponent.hpp"
#include "components/tasks/ChargeTask.hpp"
#include "components/tasks/ChaseTask.hpp"
#include "support/TaskBench.hpp"

namespace anabasis {
namespace {

class ChargeTaskTest : public testing::Test {
 protected:
  TaskBench bench;
  ChargeComponent& charge = bench.creature().add<ChargeComponent>(AttackSpec{.name = "charge",
                                                                             .tag = "AIToken.Test",
                                                                             .range = 8,
                                                                             .claim = 0,
                                                                             .strike = 150,
                                                                             .cooldown = 180},
                                                                  RushSettings{});
  ChargeTask& task = bench.addTask<ChargeTask>();
};

}  // namespace

TEST_F(ChargeTaskTest, DoesNotApplyOutsideTheAggroRadius) {
  bench.placeTarget(8.02F);

  bench.run(10);

  EXPECT_LT(task.getPriority(), 0);
  EXPECT_FALSE(charge.isRunning());
}

TEST_F(ChargeTaskTest, StartsAChargeAtATargetInTheRadiusWhenItIsReady) {
  bench.placeTarget(-8);

  bench.run();

  EXPECT_EQ(task.getPriority(), 16);
  EXPECT_EQ(charge.phase(), AttackPhase::Windup);
  EXPECT_EQ(bench.creature().facing(), Facing::Left);
  bench.run(60);
  EXPECT_LT(bench.creature().position().x, 25.0F);
}

TEST_F(ChargeTaskTest, KeepsItsPriorityWhileTheChargeRunsEvenOutOfRange) {
  bench.placeTarget(5);
  bench.run(35);

  bench.placeTarget(-15);
  bench.run();

  EXPECT_EQ(charge.phase(), AttackPhase::Strike);
  EXPECT_EQ(task.getPriority(), 16);
}

TEST_F(ChargeTaskTest, DoesNotApplyDuringTheCooldown) {
  bench.placeTarget(3);
  do {
    bench.run();
  } while (charge.isRunning());

  for (Ticks tick = 1; tick < 180; ++tick) {
    bench.run();
    ASSERT_EQ(bench.tasks().currentTask(), nullptr) << tick;
  }
  bench.run();
  EXPECT_TRUE(charge.isRunning());
}

TEST_F(ChargeTaskTest, LetsALowerTaskRunWhileNoTokenIsToBeHad) {
  const auto& chase = bench.addTask<ChaseTask>();
  auto& rival = bench.scene().spawn({"rival"}, {}, {1, 1}).add<AITokenHolder>();
  bench.run();
  ASSERT_TRUE(rival.acquire(bench.target().get<AITokenSource>(), "AIToken.Test"));
  bench.placeTarget(7);

  bench.run(20);
  EXPECT_EQ(bench.tasks().currentTask(), &chase);

  rival.release();
  bench.run();
  EXPECT_EQ(bench.tasks().currentTask(), &task);
}

}  // namespace anabasis
