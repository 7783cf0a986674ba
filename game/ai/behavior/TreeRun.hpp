#pragma once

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
  /// It was running, and something else took its place.
  Stopped
};

/// One entity's way through a shared tree: eight bytes for each node and each test, and no
/// allocation after that.
///
/// A tick visits each node at most once, so no tree can hang it. Every node that starts is stopped
/// exactly once, children before parents, and before the action that takes its place starts.
class TreeRun {
 public:
  /// Both must outlive it.
  TreeRun(const BehaviorTree& tree, Entity& entity);

  /// A tree that has ended begins again on its next tick.
  NodeStatus tick();
  /// Interrupts whatever is running.
  void stop() { stop(BehaviorTree::root); }

  bool isRunning(NodeIndex index) const { return states_[index].running; }
  NodeResult resultOf(NodeIndex index) const;
  /// What a guard or a condition compared on the latest tick: one reading for each test it made.
  std::span<const FieldTest::Reading> readingsOf(NodeIndex index) const;
  void addTo(StateHash& hash) const;

 private:
  struct State {
    bool running = false;
    /// These two are only for those who look on, and are of the tick that `round` names.
    NodeResult result = NodeResult::NotTicked;
    std::uint8_t testsMade = 0;
    std::uint8_t round = 0;
    /// Zero at each start. What it counts is up to the node: ticks, rounds, or its running child.
    /// A node with a test keeps here, for good, where its readings begin.
    TreeAction::Memory memory = 0;
  };

  NodeStatus tick(NodeIndex index);
  bool passes(NodeIndex index, const TreeCondition& test);
  /// The rest of a tick, after any test.
  NodeStatus run(NodeIndex index);
  bool start(NodeIndex index);
  NodeStatus update(NodeIndex index);
  /// `ending` is Running for a node that is interrupted.
  void stop(NodeIndex index, NodeStatus ending = NodeStatus::Running);

  /// Goes on to the next child as long as they end with `moveOn`.
  NodeStatus tickInTurn(NodeIndex index, NodeStatus moveOn);
  NodeStatus tickDynamic(NodeIndex index);
  NodeStatus tickParallel(NodeIndex index);
  NodeStatus tickCounter(NodeIndex index);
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
  std::uint8_t round_ = 0;
};

}  // namespace anabasis
