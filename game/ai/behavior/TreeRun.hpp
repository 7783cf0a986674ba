#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ai/behavior/BehaviorTree.hpp"
#include "core/StateHash.hpp"

namespace anabasis {

/// What became of a node on the latest tick of its tree.
enum class NodeResult : std::uint8_t {
  NotTicked,
  Running,
  Succeeded,
  Failed,
  /// A guard or a condition failed its test.
  TestFailed,
  CouldNotStart,
  /// The node was running, and was interrupted.
  Stopped
};

/// One entity's execution state for a shared tree: twelve bytes for each node and eight for each
/// test, and no allocation after that.
///
/// A tick visits each node at most once, so no tree can hang it. Every node that starts is stopped
/// exactly once, children before parents, and before the action that takes its place starts.
class TreeRun {
 public:
  /// `tree` and `entity` must outlive the run.
  TreeRun(const BehaviorTree& tree, Entity& entity);

  /// A tree that has ended begins again on its next tick.
  NodeStatus tick();
  /// Interrupts whatever is running.
  void stop() { stop(BehaviorTree::root); }

  bool isRunning(NodeIndex index) const { return states_[index].running; }
  /// Whether ticking the node would get something under way. It looks through the tests and
  /// cooldowns that come before the first action, and has no effect.
  bool canStart(NodeIndex index) const { return !blockerOf(index); }
  /// The test, cooldown or action that keeps the node from starting.
  std::optional<NodeIndex> blockerOf(NodeIndex index) const;
  /// For a `cooldown` node.
  Ticks cooldownLeft(NodeIndex index) const;
  NodeResult resultOf(NodeIndex index) const;
  /// What became of the node when it was last visited, and how many of the tree's ticks ago that
  /// was.
  NodeResult lastResultOf(NodeIndex index) const { return states_[index].result; }
  Ticks ageOf(NodeIndex index) const { return round_ - states_[index].round; }
  /// The game's tick on which lastResultOf() came about. It tells the age of a result across the
  /// times when the tree is not ticked.
  Ticks lastResultAt(NodeIndex index) const { return states_[index].resultAt; }
  /// What a guard or a condition compared on the latest tick: one reading for each test it made.
  std::span<const FieldTest::Reading> readingsOf(NodeIndex index) const;
  void addTo(StateHash& hash) const;

 private:
  struct State {
    bool running : 1 = false;
    /// `result` and `testsMade` are only for inspection, and describe the tick that `round` names.
    NodeResult result : 7 = NodeResult::NotTicked;
    std::uint8_t testsMade = 0;
    std::uint16_t round = 0;
    /// The node's own counter, zero at each start: ticks, repeats, or its running child. A node
    /// with a test instead keeps the index of its first reading here, permanently. A
    /// `cooldown` keeps the tick on which it is ready, and a `random` its latest choice.
    TreeAction::Memory memory = 0;
    Ticks resultAt = 0;
  };

  NodeStatus tick(NodeIndex index);
  bool passes(NodeIndex index, const TreeCondition& test);
  /// Ticks a node that has no test, or has passed it.
  NodeStatus run(NodeIndex index);
  bool start(NodeIndex index);
  NodeStatus update(NodeIndex index);
  /// Stops a node. `ending` is its final status, or Running if it is interrupted.
  void stop(NodeIndex index, NodeStatus ending = NodeStatus::Running);

  /// Ticks the children in order, going on to the next as long as they end with `moveOn`.
  NodeStatus tickInTurn(NodeIndex index, NodeStatus moveOn);
  NodeStatus tickDynamic(NodeIndex index);
  NodeStatus tickParallel(NodeIndex index);
  NodeStatus tickCounter(NodeIndex index);
  /// Draws a child that can start, and another than the last if it can.
  NodeIndex drawChild(NodeIndex index) const;
  NodeStatus tickChild(NodeIndex index);
  /// Waits for the child, if there is one, and then ends with `result`.
  NodeStatus endWith(NodeIndex index, NodeStatus result);

  void makeWayFor(NodeIndex action);
  void stopLaterSiblings(NodeIndex index);
  void report(NodeIndex action, const Name& status) const;
  void note(NodeIndex index, NodeResult result);

  static NodeIndex firstChild(NodeIndex index) { return static_cast<NodeIndex>(index + 1); }
  NodeIndex endOf(NodeIndex index) const { return nodes_[index].end; }

  const TreeNode* nodes_;
  Entity& entity_;
  std::vector<State> states_;
  std::vector<FieldTest::Reading> readings_;
  /// Counts ticks, so that old results need not be wiped on each.
  std::uint16_t round_ = 0;
};

}  // namespace anabasis
