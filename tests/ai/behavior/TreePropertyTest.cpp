#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ai/behavior/TreeBench.hpp"
#include "ai/tokens/AITokenHolder.hpp"
#include "ai/tokens/AITokenSource.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

/// Its steps are called s0, s1 and so on, in the order of its nodes.
std::string randomScriptedTree(Random& random) {
  int steps = 0;
  const auto step = [&] {
    const int takes = random.between(0, 6);
    const bool fails = random.chance(0.4F);
    return fmt::format("{{step: {{id: s{}, takes: {}, fails: {}, refuses: {}}}}}", steps++, takes,
                       fails, random.chance(0.1F));
  };
  return randomTree(random, 5, step, [&] {
    return fmt::format(R"(componentPresent: Dials, values: ["V level < {}"])", random.unit());
  });
}

std::map<std::string, NodeIndex> stepsOf(const BehaviorTree& tree) {
  std::map<std::string, NodeIndex> steps;
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    if (tree.nodes[index].action != nullptr) {
      steps.emplace(fmt::format("s{}", steps.size()), static_cast<NodeIndex>(index));
    }
  }
  return steps;
}

bool partAtAParallel(const BehaviorTree& tree, NodeIndex one, NodeIndex other) {
  while (other < one || other >= tree.nodes[one].end) {
    one = tree.nodes[one].parent;
  }
  return tree.nodes[one].kind == TreeNode::Kind::Parallel;
}

std::string randomSpartosTree(Random& random) {
  const std::vector<std::string> leaves{"{attack: {event: jab}}",
                                        "{attack: {event: frenzy}}",
                                        "{attack: {event: jab}}",
                                        "chase",
                                        "patrol",
                                        "{enrage: {time: 0.2}}",
                                        "{callAllies: {time: 0.1}}",
                                        "springBack"};
  return randomTree(
      random, 3, [&] { return leaves[random.next() % leaves.size()]; },
      [&] {
        return fmt::format(R"(componentPresent: Sight, values: ["V distance < {}"])",
                           random.between(1, 6));
      });
}

void interruptAtRandom(Scenario& scenario, const std::string& id, Random& random) {
  scenario.teleport("hero", {random.between(27.0F, 33.0F), 1.0F});
  if (!scenario.has(id)) {
    return;
  }
  if (random.chance(0.2F)) {
    scenario.entity(id).get<AttackerComponent>().stagger(20);
  } else if (random.chance(0.3F)) {
    scenario.wound(id, random.between(1, 30));
  } else if (random.chance(0.05F)) {
    scenario.entity(id).remove();
  }
}

/// By events, because the record misses what a stagger between two ticks releases. An expiry does
/// not count as a return: it is the mark of a leak.
void countTokensOut(Scenario& scenario, int& out) {
  for (Entity* entity : scenario.simulation().scene().entities()) {
    if (entity->identity().kind == "spartos") {
      entity->events().on(events::tokenChanged, [&out](const TokenNotice& notice) {
        using enum TokenChange;
        out += notice.change == Held ? 1 : 0;
        out -= notice.change == Released || notice.change == Stolen ? 1 : 0;
      });
    }
  }
}

/// A token is out only while its holder's attack runs.
void expectNoStrayToken(const Scenario& scenario) {
  for (const TokenPool& pool : scenario.hero().get<AITokenSource>().pools()) {
    for (const AIToken& token : pool.tokens()) {
      if (const AITokenHolder* holder = token.holder()) {
        EXPECT_NE(holder->entity().get<AttackerComponent>().running(), nullptr);
      }
    }
  }
}

}  // namespace

TEST(RandomTrees, EveryStartHasOneStopAndItComesBeforeTheSuccessorStarts) {
  int starts = 0;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    Random random{seed};
    TreeBench bench{randomScriptedTree(random)};
    const std::map<std::string, NodeIndex> steps = stepsOf(bench.tree());
    for (int tick = 0; tick < 100; ++tick) {
      bench.dials().level = random.chance(0.3F) ? random.unit() : bench.dials().level;
      bench.tick();
      if (random.chance(0.05F)) {
        bench.run().stop();
      }
    }
    bench.run().stop();

    std::set<NodeIndex> running;
    std::istringstream calls{bench.takeCalls()};
    for (std::string call; calls >> call;) {
      const NodeIndex step = steps.at(call.substr(1));
      if (call.starts_with('-')) {
        ASSERT_EQ(running.erase(step), 1U) << "seed " << seed;
        continue;
      }
      for (const NodeIndex other : running) {
        ASSERT_TRUE(partAtAParallel(bench.tree(), step, other)) << "seed " << seed;
      }
      running.insert(step);
      ++starts;
    }
    ASSERT_THAT(running, testing::IsEmpty()) << "seed " << seed;
  }
  EXPECT_GT(starts, 5000);
}

TEST(RandomTrees, InARealFightWithInterruptionsEveryLeafIsStoppedAndNoTokenLeaks) {
  constexpr int fights = 20;
  constexpr int fighters = 4;
  Random random{7};
  const TemporaryFolder folder;
  for (int tree = 0; tree < fights * fighters; ++tree) {
    folder.write(fmt::format("behaviors/t{}.behavior", tree), randomSpartosTree(random));
  }
  const Content content{ContentFiles::shipped(folder.path())};

  int claims = 0;
  for (int fight = 0; fight < fights; ++fight) {
    SCOPED_TRACE(fight);
    Layout layout{
        .spawns = {spawn("hero", 30)}, .settings = {.invulnerable = true}, .content = &content};
    for (int fighter = 0; fighter < fighters; ++fighter) {
      // The higher task takes over whenever the hero lands close.
      layout.spawns.push_back(
          spawn("spartos", random.between(27.0F, 33.0F), 1.0F,
                fmt::format(R"("with": {{"tasks": [{{"type": "behaviorTree", "tree": "t{}"}},
                               {{"type": "standStill", "priority": 9, "range": 0.7}}]}})",
                            fight * fighters + fighter)));
    }
    int tokensOut = 0;
    Scenario scenario{layout};
    countTokensOut(scenario, tokensOut);
    while (scenario.now() < 600) {
      scenario.run(random.between(1, 40));
      expectNoStrayToken(scenario);
      interruptAtRandom(scenario, fmt::format("spartos-{}", random.between(1, fighters)), random);
    }
    for (Entity* entity : scenario.simulation().scene().entities()) {
      if (entity->identity().kind == "spartos") {
        entity->remove();
      }
    }
    scenario.run(1);

    std::map<std::pair<Name, Name>, int> open;
    for (const auto& change : scenario.all<journal::ActionChanged>()) {
      ASSERT_GE((open[{change.entity, change.action}] += change.status == "started" ? 1 : -1), 0);
    }
    EXPECT_THAT(open, testing::Each(testing::Pair(testing::_, 0)));
    EXPECT_EQ(tokensOut, 0);
    claims += scenario.count(tokenChange("held"));
  }
  EXPECT_GT(claims, 40);
}

}  // namespace anabasis
