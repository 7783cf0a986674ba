#include <gmock/gmock.h>

#include "ai/tasks/AITaskComponent.hpp"
#include "ai/tasks/DefaultTask.hpp"
#include "entities/LifeEvents.hpp"
#include "support/TaskBench.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;

/// Answers with the priority that the test gives it, and writes down what it is told to do.
class ScriptedTask final : public DefaultTask, public PriorityTask {
 public:
  ScriptedTask(std::string name, int startingPriority, std::vector<std::string>& calls)
      : priority(startingPriority), name_(std::move(name)), calls_(calls) {}

  int getPriority() const override {
    ++timesAsked;
    return priority;
  }
  Name getName() const override { return Name{name_}; }
  void start() override { calls_.push_back("start " + name_); }
  void update() override { calls_.push_back("update " + name_); }
  void stop() override { calls_.push_back("stop " + name_); }

  int priority;
  mutable int timesAsked = 0;

 private:
  std::string name_;
  std::vector<std::string>& calls_;
};

class AITaskComponentTest : public testing::Test {
 protected:
  ScriptedTask& add(const char* name, int priority) {
    return bench.addTask<ScriptedTask>(name, priority, calls);
  }

  std::vector<std::string> calls;
  TaskBench bench;
};

}  // namespace

TEST_F(AITaskComponentTest, RunsTheTaskWithTheHighestPriority) {
  add("low", 1);
  add("high", 15);
  add("middle", 10);

  bench.run(2);

  EXPECT_THAT(calls, ElementsAre("start high", "update high", "update high"));
}

TEST_F(AITaskComponentTest, NeverChoosesANegativePriority) {
  add("minusOne", -1);
  add("minusFive", -5);

  bench.run(3);

  EXPECT_THAT(calls, ElementsAre());
  EXPECT_EQ(bench.tasks().currentTask(), nullptr);
}

TEST_F(AITaskComponentTest, ChoosesAPriorityOfZero) {
  const ScriptedTask& zero = add("zero", 0);

  bench.run();

  EXPECT_EQ(bench.tasks().currentTask(), &zero);
}

TEST_F(AITaskComponentTest, StopsTheOldTaskBeforeItStartsTheNew) {
  add("old", 5);
  ScriptedTask& rival = add("new", 1);
  bench.run();

  rival.priority = 6;
  bench.run();

  EXPECT_THAT(calls, ElementsAre("start old", "update old", "stop old", "start new", "update new"));
}

TEST_F(AITaskComponentTest, GivesATieToTheTaskAddedFirstEvenWhileTheOtherRuns) {
  ScriptedTask& first = add("first", -1);
  add("second", 15);
  bench.run();

  first.priority = 15;
  bench.run();

  EXPECT_EQ(bench.tasks().currentTask(), &first);
}

TEST_F(AITaskComponentTest, StopsTheRunningTaskWhenEveryPriorityTurnsNegative) {
  ScriptedTask& only = add("only", 15);
  bench.run();

  only.priority = -1;
  bench.run(2);

  EXPECT_THAT(calls, ElementsAre("start only", "update only", "stop only"));
}

TEST_F(AITaskComponentTest, AsksEveryTaskOnceATick) {
  const ScriptedTask& winner = add("winner", 15);
  const ScriptedTask& loser = add("loser", 1);

  bench.run(7);

  EXPECT_EQ(winner.timesAsked, 7);
  EXPECT_EQ(loser.timesAsked, 7);
}

TEST_F(AITaskComponentTest, StopsItsTaskExactlyOnceWhenItsCreatureDiesAndLeaves) {
  add("only", 1);
  bench.run();

  bench.creature().events().trigger(events::died);
  bench.run(2);
  bench.creature().remove();
  bench.run();

  EXPECT_THAT(calls, ElementsAre("start only", "update only", "stop only"));
}

TEST_F(AITaskComponentTest, StopsItsTaskWhenItsCreatureLeavesAlive) {
  add("only", 1);
  bench.run();

  bench.creature().remove();
  bench.run();

  EXPECT_THAT(calls, ElementsAre("start only", "update only", "stop only"));
}

TEST(DefaultTaskTest, TracksItsStatusAndItsOwner) {
  struct PlainTask final : DefaultTask {};
  TaskBench bench;
  PlainTask task;
  EXPECT_EQ(task.getOwner(), nullptr);

  task.create(bench.tasks());
  EXPECT_EQ(task.getOwner(), &bench.tasks());
  EXPECT_EQ(&task.getOwner()->getEntity(), &bench.creature());
  EXPECT_EQ(task.getStatus(), Task::Status::Inactive);

  task.start();
  EXPECT_EQ(task.getStatus(), Task::Status::Active);
  task.stop();
  EXPECT_EQ(task.getStatus(), Task::Status::Inactive);
}

}  // namespace anabasis
