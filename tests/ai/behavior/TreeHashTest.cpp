#include <gtest/gtest.h>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/behavior/BehaviorTreeTask.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

TEST(TreeRun, IsPartOfTheHashOfItsCreature) {
  const auto hashWithSleepOf = [](Ticks duration) {
    auto tree = std::make_shared<BehaviorTree>();
    tree->nodes.push_back({.kind = TreeNode::Kind::Sleep, .end = 1, .duration = duration});
    Scenario scenario{Layout{.spawns = {spawn("hero", 5), spawn("skeleton", 50)}}};
    scenario.entity("skeleton")
        .get<AITaskComponent>()
        .addTask(std::make_unique<BehaviorTreeTask>(99, tree));
    scenario.run(10);
    return scenario.simulation().hash();
  };

  // The short sleep has begun again, and nothing but its count shows that.
  EXPECT_NE(hashWithSleepOf(5), hashWithSleepOf(50));
  EXPECT_EQ(hashWithSleepOf(40), hashWithSleepOf(50));
}

}  // namespace anabasis
