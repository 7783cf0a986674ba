#include <gmock/gmock.h>

#include "support/Mod.hpp"
#include "world/inspection/Explanation.hpp"

namespace anabasis {
namespace {

/// The kind "thinker" is an archer that runs this tree.
Mod::Files thinkerWith(const std::string& tree) {
  return {{"behaviors/own.behavior", tree},
          {"creatures/thinker.json", R"({"format": 1, "inherits": "ranged_skeleton", "acting": {},
             "fear": {"radius": 4, "safeDistance": 6},
             "tasks": [{"type": "behaviorTree", "priority": 20, "tree": "own"}]})"}};
}

TEST(OwnTree, ALeafThatEndsLeavesAnothersWalkAlone) {
  for (const char* tree :
       {"{parallel: [chase, {loop: {child: say}}]}", "{parallel: [{loop: {child: say}}, chase]}",
        "{parallel: [chase, {loop: {child: {gesture: {time: 0.05}}}}]}"}) {
    const Mod mod{thinkerWith(tree)};
    Scenario scenario{mod.hallWith(
        {spawn("hero", 55), spawn("thinker", 10, 1, R"("with": {"movement": {"run": 3}})")})};
    scenario.run(2 * ticksPerSecond);

    EXPECT_NEAR(scenario.entity("thinker").position().x, 16.0F, 0.1F) << tree;
  }
}

TEST(OwnTree, FleeRunsFromAHeroWhoHasFrightenedNobody) {
  const Mod mod{thinkerWith("{dynamic: [flee, stand]}")};
  Scenario scenario{mod.hallWith({spawn("hero", 10), spawn("thinker", 12)})};
  scenario.run(4 * ticksPerSecond);

  EXPECT_NEAR(scenario.entity("thinker").position().x, 16.0F, 0.2F);
  EXPECT_EQ(inspection::explain(scenario.entity("thinker")),
            "Running stand in its tree; flee cannot start: it is far enough from danger");
}

TEST(OwnTree, TheSentenceKeepsAFailedConditionForAsLongAsItFails) {
  const Mod mod{thinkerWith(R"({selector: [
      {sequence: [{condition: {componentPresent: "Sight", values: ["V distance > 9"]}}, chase]},
      stand]})")};
  Scenario scenario{mod.hallWith({spawn("hero", 10), spawn("thinker", 16)})};
  scenario.run(10 * ticksPerSecond);
  EXPECT_EQ(inspection::explain(scenario.entity("thinker")),
            R"(Running stand in its tree; the condition "distance > 9" fails (it read 6))");

  scenario.teleport("hero", {2, 1});
  scenario.run(2);
  EXPECT_EQ(inspection::explain(scenario.entity("thinker")), "Running stand in its tree");
}

}  // namespace
}  // namespace anabasis
