#include "world/inspection/TreeReport.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "ai/behavior/TreeTests.hpp"
#include "ai/tasks/AITaskComponent.hpp"
#include "components/behavior/BehaviorTreeTask.hpp"
#include "components/behavior/MemoryComponent.hpp"
#include "components/behavior/leaves/Fighting.hpp"
#include "components/behavior/leaves/Moves.hpp"
#include "components/combat/AttackComponent.hpp"
#include "entities/Scene.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspection {
namespace {

/// Formats a test's reading. `now` gives the type. A reading has no room for a name, so that is the
/// field's present value.
std::string formatReading(float reading, const FieldValue& now) {
  if (std::holds_alternative<bool>(now)) {
    return reading != 0.0F ? "true" : "false";
  }
  if (const auto* name = std::get_if<Name>(&now)) {
    return fmt::format(R"("{}")", name->text());
  }
  const bool isNull = std::holds_alternative<Contents>(now) && reading < 0.0F;
  return isNull ? "null" : fmt::format("{:.4g}", reading);
}

std::string formatReadings(const FieldTest& test, FieldTest::Reading reading,
                           const Component& component) {
  std::string read = formatReading(reading.field, test.valueIn(component));
  if (test.comparesTwoFields()) {
    read += " and " + formatReading(reading.operand, test.operandIn(component));
  }
  return read;
}

std::string formatComponents(const TreeCondition& condition) {
  const bool both = !condition.presentName.empty() && !condition.absentName.empty();
  return fmt::format("{}{}{}{}", condition.presentName.text(), both ? " and " : "",
                     condition.absentName.empty() ? "" : "no ", condition.absentName.text());
}

void addCondition(const TreeCondition& condition, std::span<const FieldTest::Reading> readings,
                  const Entity& creature, NodeReport& node) {
  node.components = formatComponents(condition);
  for (const FieldTest& test : condition.tests) {
    node.tests.push_back({test.spelling});
  }
  const bool failed = node.result == NodeResult::TestFailed;
  for (std::size_t index = 0; index < readings.size(); ++index) {
    // The hero, whom "Target" stands for, may have died since.
    const Component* component = condition.present(creature);
    node.tests[index].read =
        component != nullptr ? formatReadings(condition.tests[index], readings[index], *component)
                             : "";
    node.tests[index].holds = !failed || index + 1 < readings.size();
  }
  if (failed && readings.empty()) {
    node.why = fmt::format("the {} that it has {} fails", node.name, node.components);
  } else if (failed) {
    const TestReport& test = node.tests[readings.size() - 1];
    node.why = fmt::format(R"(the {} "{}" fails (it read {}))", node.name, test.test, test.read);
  }
}

std::string whyItCouldNotStart(const TreeNode& node, const Entity& creature) {
  if (const auto* leaf = dynamic_cast<const leaves::Attack*>(node.action.get())) {
    const AttackComponent* attack = &leaf->attackOf(creature);
    if (const Rejection rejection = leaf->whyCannotStart(creature)) {
      return fmt::format("cannot {}: {}", intentOf(*attack), word(rejection, creature, attack));
    }
  }
  const auto* leaf = dynamic_cast<const leaves::Leaf*>(node.action.get());
  const Rejection rejection = leaf != nullptr ? leaf->whyCannotStart(creature) : Rejection{};
  return fmt::format("{} cannot start{}{}", node.name.text(), rejection ? ": " : "",
                     word(rejection, creature));
}

/// Whether the node was last visited when the selector that is running now passed over its branch.
bool wasPassedOver(NodeIndex index, const BehaviorTreeTask& task) {
  const std::vector<TreeNode>& nodes = task.tree().nodes;
  NodeIndex branch = index;
  while (branch != BehaviorTree::root && !task.isRunning(nodes[branch].parent)) {
    branch = nodes[branch].parent;
  }
  const TreeNode& parent = nodes[nodes[branch].parent];
  if (branch == BehaviorTree::root || parent.kind != TreeNode::Kind::Selector ||
      task.run().ageOf(branch) != task.run().ageOf(index)) {
    return false;
  }
  NodeIndex later = nodes[branch].end;
  while (later < parent.end && !task.isRunning(later)) {
    later = nodes[later].end;
  }
  return later < parent.end;
}

/// Tests afresh. Empty if the test holds.
std::string whyTestFails(const TreeCondition& test, std::string_view noun, const Entity& creature) {
  std::vector<FieldTest::Reading> readings(test.tests.size());
  const TreeCondition::Verdict verdict = test.judge(creature, readings);
  readings.resize(verdict.testsMade);
  NodeReport again{.name = std::string{noun},
                   .result = verdict.holds ? NodeResult::Succeeded : NodeResult::TestFailed};
  addCondition(test, readings, creature, again);
  return again.why;
}

std::string wordWrite(const leaves::Set::Write& write, const Entity& creature) {
  const auto* memory = creature.find<MemoryComponent>();
  const MemorySettings::Slot* slot = memory != nullptr ? memory->find(write.memory) : nullptr;
  const int operand = write.effect.operand;
  if (write.effect.change == FactEffect::Change::Add) {
    return fmt::format("{} {}= {}", write.memory.text(), operand < 0 ? '-' : '+',
                       std::abs(operand));
  }
  return fmt::format(
      "{} = {}", write.memory.text(),
      slot != nullptr && slot->isBoolean ? fmt::to_string(operand != 0) : fmt::to_string(operand));
}

std::string detailOfNode(const TreeNode& node, const Entity& creature) {
  if (node.kind == TreeNode::Kind::Cooldown) {
    return formatTime(node.duration);
  }
  if (const auto* attack = dynamic_cast<const leaves::Attack*>(node.action.get())) {
    return std::string{attack->attackOf(creature).spec().name.text()};
  }
  std::string detail;
  if (const auto* set = dynamic_cast<const leaves::Set*>(node.action.get())) {
    for (const leaves::Set::Write& write : set->writes()) {
      detail += (detail.empty() ? "" : ", ") + wordWrite(write, creature);
    }
  }
  return detail;
}

TreeReport reportOnTree(const BehaviorTreeTask& task, const Entity& creature) {
  const bool isTicked = task.getStatus() == Task::Status::Active;
  const Ticks latestTick = creature.scene().time().now() - 1;
  TreeReport report;
  for (const TreeNode& node : task.tree().nodes) {
    const auto index = static_cast<NodeIndex>(report.nodes.size());
    NodeReport shown{
        .name = fmt::format("{}{}", node.kind == TreeNode::Kind::Lookup ? "lookup " : "",
                            node.name.text()),
        .kind = node.kind,
        .depth = index == BehaviorTree::root ? 0 : report.nodes[node.parent].depth + 1,
        .result = isTicked ? task.run().resultOf(index) : NodeResult::NotTicked,
        .detail = detailOfNode(node, creature),
        .lastResult = task.run().lastResultOf(index)};
    if (shown.lastResult != NodeResult::NotTicked) {
      shown.age = std::max(latestTick - task.run().lastResultAt(index), 0);
    }
    if (node.condition) {
      addCondition(*node.condition,
                   isTicked ? task.run().readingsOf(index) : std::span<const FieldTest::Reading>{},
                   creature, shown);
    } else if (shown.result == NodeResult::CouldNotStart) {
      shown.why = node.action ? whyItCouldNotStart(node, creature)
                              : wordBlocker(task.tree(), task.run(), index, creature);
    }
    const NodeResult last = shown.lastResult;
    if (isTicked && shown.result == NodeResult::NotTicked &&
        (last == NodeResult::TestFailed || last == NodeResult::CouldNotStart) &&
        wasPassedOver(index, task)) {
      shown.why = wordBlocker(task.tree(), task.run(), index, creature);
    }
    report.nodes.push_back(std::move(shown));
  }
  return report;
}

}  // namespace

std::string wordBlocker(const BehaviorTree& tree, const TreeRun& run, NodeIndex node,
                        const Entity& creature) {
  const std::optional<NodeIndex> index = run.blockerOf(node);
  if (!index) {
    return {};
  }
  const TreeNode& blocker = tree.nodes[*index];
  if (blocker.condition) {
    return whyTestFails(*blocker.condition, blocker.name.text(), creature);
  }
  return blocker.kind == TreeNode::Kind::Cooldown
             ? fmt::format("its cooldown has {} left", formatTime(run.cooldownLeft(*index)))
             : whyItCouldNotStart(blocker, creature);
}

std::string wordFailingWhen(const EntityCondition& when, const Entity& creature) {
  const auto* tests = dynamic_cast<const TreeTests*>(&when);
  const TreeCondition* failing = tests != nullptr ? tests->firstFailing(creature) : nullptr;
  return failing != nullptr ? whyTestFails(*failing, "test", creature) : "its test did not hold";
}

std::string_view nameOf(NodeResult result) {
  constexpr std::array<std::string_view, 7> names{
      "", "running", "succeeded", "failed", "test failed", "could not start", "stopped"};
  return names.at(static_cast<std::size_t>(result));
}

std::optional<TreeReport> inspectTree(const Entity& creature) {
  const auto* brain = creature.find<AITaskComponent>();
  if (brain == nullptr) {
    return std::nullopt;
  }
  const auto* task = dynamic_cast<const BehaviorTreeTask*>(brain->currentTask());
  for (const AITaskComponent::Candidate& candidate : brain->candidates()) {
    task = task != nullptr ? task : dynamic_cast<const BehaviorTreeTask*>(candidate.task.get());
  }
  return task != nullptr ? std::optional{reportOnTree(*task, creature)} : std::nullopt;
}

}  // namespace anabasis::inspection
