#include <gtest/gtest.h>

#include "components/tasks/PlatformWanderTask.hpp"
#include "support/TaskBench.hpp"

namespace anabasis {
namespace {

template <class Wander>
int wanderStartsInTenSeconds() {
  TaskBench bench;
  bench.addTask<Wander>();
  int starts = 0;
  bench.creature().events().on(events::wanderStart, [&] { ++starts; });
  bench.run(10 * ticksPerSecond);
  return starts;
}

}  // namespace

TEST(WanderTaskTest, AlwaysHasPriorityOne) {
  TaskBench bench;
  const auto& wander = bench.addTask<WanderTask>();

  for (const float offset : {0.0F, 5.0F, 500.0F}) {
    bench.placeTarget(offset);
    bench.run();
    EXPECT_EQ(wander.getPriority(), 1);
  }
}

TEST(WanderTaskTest, WalksToAPointNearbyWaitsAndRepeats) {
  TaskBench bench;
  bench.addTask<WanderTask>(WanderSettings{.radius = 3, .pause = 60});
  std::vector<Ticks> pauses;
  Ticks stillFor = 0;

  for (Ticks tick = 0; tick < 30 * ticksPerSecond; ++tick) {
    bench.run();
    ASSERT_NEAR(bench.creature().position().x, 30.0F, 3.0F);
    if (bench.creature().position() == bench.creature().previousPosition()) {
      ++stillFor;
    } else if (stillFor > 0) {
      pauses.push_back(std::exchange(stillFor, 0));
    }
  }

  EXPECT_GE(pauses.size(), 8U);
  EXPECT_GE(std::ranges::min(pauses), 30);
}

TEST(WanderTaskTest, TriggersWanderStartOnce) {
  EXPECT_EQ(wanderStartsInTenSeconds<WanderTask>(), 1);
}

TEST(PlatformWanderTaskTest, StillTriggersWanderStart) {
  EXPECT_EQ(wanderStartsInTenSeconds<PlatformWanderTask>(), 1);
}

TEST(PlatformWanderTaskTest, UsesAllOfAFourTilePlatformForTenMinutesAndNeverLeavesIt) {
  TaskBench bench{4};
  bench.addTask<PlatformWanderTask>(WanderSettings{.radius = 8, .pause = 30});
  float leftmost = 12.0F;
  float rightmost = 12.0F;

  for (Ticks tick = 0; tick < 600 * ticksPerSecond; ++tick) {
    bench.run();
    ASSERT_NEAR(bench.creature().position().y, 1.0F, 0.001F);
    leftmost = std::min(leftmost, bench.creature().bounds().min.x);
    rightmost = std::max(rightmost, bench.creature().bounds().max.x);
  }

  EXPECT_NEAR(leftmost, 10.25F, 0.26F);
  EXPECT_NEAR(rightmost, 13.75F, 0.26F);
}

TEST(MovementTaskTest, ReachesItsTargetAndReportsThatItHasFinished) {
  TaskBench bench;
  MovementTask movement{{34.0F, 1.0F}};
  movement.create(bench.tasks());
  bench.run();

  movement.start();
  Ticks taken = 0;
  for (; movement.getStatus() == Task::Status::Active && taken < 600; ++taken) {
    bench.run();
    movement.update();
  }

  EXPECT_EQ(movement.getStatus(), Task::Status::Finished);
  EXPECT_NEAR(bench.creature().position().x, 34.0F, 0.11F);
  EXPECT_NEAR(taken, 2 * ticksPerSecond, 4);
}

TEST(MovementTaskTest, FailsAtALedge) {
  TaskBench bench{4};
  MovementTask movement{{20.0F, 1.0F}};
  movement.create(bench.tasks());
  bench.run();

  movement.start();
  for (Ticks tick = 0; tick < 60; ++tick) {
    bench.run();
    movement.update();
  }

  EXPECT_EQ(movement.getStatus(), Task::Status::Failed);
  EXPECT_NEAR(bench.creature().bounds().max.x, 14.0F, 0.05F);
}

TEST(WaitTaskTest, FinishesAfterItsDurationAndNotBefore) {
  TaskBench bench;
  WaitTask wait{90};
  wait.create(bench.tasks());
  wait.start();

  bench.scene().time().advance(89);
  wait.update();
  EXPECT_EQ(wait.getStatus(), Task::Status::Active);

  bench.scene().time().advance(1);
  wait.update();
  EXPECT_EQ(wait.getStatus(), Task::Status::Finished);
}

TEST(WaitTaskTest, AZeroDurationIsOverAtOnceRatherThanNever) {
  TaskBench bench;
  WaitTask wait{0};
  wait.create(bench.tasks());

  wait.start();
  wait.update();

  EXPECT_EQ(wait.getStatus(), Task::Status::Finished);
}

}  // namespace anabasis
