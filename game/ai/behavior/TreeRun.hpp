#pragma once

#include <vector>

#include "ai/behavior/BehaviorTree.hpp"

namespace anabasis {

/// One entity's way through a shared tree: eight bytes a node, and no allocation after that.
///
/// A tick visits each node at most once, so no tree can hang it. Every node that starts is stopped
/// exactly once, children before parents, and before the action that takes its place starts.
class TreeRun {
 public:
  /// Both must outlive it.
  TreeRun(const BehaviorTree& tree, Entity& entity)
      : nodes_(tree.nodes.data()), entity_(entity), states_(tree.nodes.size()) {}

  /// A tree that has ended begins again on its next tick.
  NodeStatus tick() { return tick(BehaviorTree::root); }
  /// Interrupts whatever is running.
  void stop() { stop(BehaviorTree::root); }

  bool isRunning(NodeIndex index) const { return states_[index].running; }

 private:
  struct State {
    bool running = false;
    /// Zero at each start. What it counts is up to the node: ticks, rounds, or its running child.
    TreeAction::Memory memory = 0;
  };

  NodeStatus tick(NodeIndex index);
  bool start(NodeIndex index);
  NodeStatus update(NodeIndex index);
  /// `ending` is Running for a node that is interrupted.
  void stop(NodeIndex index, NodeStatus ending = NodeStatus::Running);

  /// Goes on to the next child as long as they end with `moveOn`.
  NodeStatus tickInTurn(NodeIndex index, NodeStatus moveOn);
  NodeStatus tickDynamic(NodeIndex index);
  NodeStatus tickParallel(NodeIndex index);
  NodeStatus tickCounter(NodeIndex index);
  NodeStatus tickChild(NodeIndex index) { return tick(firstChild(index)); }
  /// Waits for the child, if there is one, and then ends with `result`.
  NodeStatus endWith(NodeIndex index, NodeStatus result);

  void makeWayFor(NodeIndex action);
  void stopLaterSiblings(NodeIndex index);
  void report(NodeIndex action, const Name& status) const;

  static NodeIndex firstChild(NodeIndex index) { return static_cast<NodeIndex>(index + 1); }
  NodeIndex endOf(NodeIndex index) const { return nodes_[index].end; }

  const TreeNode* nodes_;
  Entity& entity_;
  std::vector<State> states_;
};

}  // namespace anabasis
