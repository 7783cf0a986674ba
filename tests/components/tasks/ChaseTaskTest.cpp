#include <gtest/gtest.h>

#include "components/tasks/ChaseTask.hpp"
#include "support/Scenario.hpp"
#include "support/TaskBench.hpp"

namespace anabasis {

TEST(ChaseTaskTest, ChasesATargetInViewFromEitherSide) {
  for (const float side : {-1.0F, 1.0F}) {
    TaskBench bench;
    const auto& chase = bench.addTask<ChaseTask>();
    int chaseStarts = 0;
    bench.creature().events().on(events::chaseStart, [&] { ++chaseStarts; });
    bench.placeTarget(side * 8);

    bench.run(ticksPerSecond);

    EXPECT_EQ(chase.getPriority(), 10);
    EXPECT_EQ(chaseStarts, 1);
    EXPECT_NEAR(bench.creature().position().x, 30 + side * 4, 0.01F);
    EXPECT_EQ(sign(bench.creature().facing()), side);
  }
}

TEST(ChaseTaskTest, StopsWhenTheTargetIsOutOfView) {
  TaskBench bench;
  const auto& chase = bench.addTask<ChaseTask>();
  bench.placeTarget(8);
  bench.run(30);

  bench.placeTarget(15);
  const float stoppedAt = bench.creature().position().x;
  bench.run(30);

  EXPECT_LT(chase.getPriority(), 0);
  EXPECT_EQ(chase.getStatus(), Task::Status::Inactive);
  EXPECT_FLOAT_EQ(bench.creature().position().x, stoppedAt);
}

TEST(ChaseTaskTest, GivesUpFartherAwayThanItStarts) {
  TaskBench bench;
  const auto& chase = bench.addTask<ChaseTask>();
  const auto chasesAt = [&](float offset) {
    bench.placeTarget(offset);
    bench.run();
    return chase.getStatus() == Task::Status::Active;
  };

  EXPECT_FALSE(chasesAt(10.1F));
  EXPECT_TRUE(chasesAt(10.0F));
  EXPECT_TRUE(chasesAt(12.0F));
  EXPECT_FALSE(chasesAt(12.1F));
  EXPECT_FALSE(chasesAt(11.0F));
}

TEST(ChaseTaskTest, NeedsALineOfSightWhichPlatformsDoNotBlock) {
  Scenario walled{"#....#....#",  //
                  "#.@..#..s.#",  //
                  "###########"};
  Scenario underAPlatform{"#.@.......#",  //
                          "#=========#",  //
                          "#.........#",  //
                          "#.......s.#",  //
                          "###########"};

  walled.run(1);
  underAPlatform.run(1);

  EXPECT_EQ(walled.taskOf("skeleton"), "wander");
  EXPECT_EQ(underAPlatform.taskOf("skeleton"), "chase");
}

}  // namespace anabasis
