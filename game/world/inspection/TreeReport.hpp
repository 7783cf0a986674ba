#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/behavior/TreeRun.hpp"
#include "entities/EntityCondition.hpp"

namespace anabasis::inspection {

struct TestReport {
  /// The test as written in its file: "currentHealth < 15".
  std::string test;
  /// What the test read on the latest tick: "45", or "3.2 and 8" for two fields. Empty if it did
  /// not run.
  std::string read;
  /// Whether the test passed. None if it did not run.
  std::optional<bool> holds;
};

struct NodeReport {
  /// "guard", "patrol", "lookup fight".
  std::string name;
  TreeNode::Kind kind = TreeNode::Kind::Running;
  /// The node's depth in the tree. The root's is 0.
  int depth = 0;
  NodeResult result = NodeResult::NotTicked;
  /// The components that a guard or a condition asks about: "Health", or "Health and no Rage".
  std::string components;
  std::vector<TestReport> tests;
  /// Why the node failed its test or could not start, on the latest tick or when the selector that
  /// is still running passed it over. Otherwise empty.
  std::string why;
  /// What tells it from other nodes of its name: "sword" for an attack, "3.0 s" for a cooldown,
  /// "volleys += 1" for a set. Often empty.
  std::string detail;
  /// What became of it when it was last visited, and how long ago. NotTicked if it never was.
  NodeResult lastResult = NodeResult::NotTicked;
  Ticks age = 0;
};

struct TreeReport {
  /// In the order of the file: a node's children follow it, one deeper.
  std::vector<NodeReport> nodes;
};

/// "running", "test failed" and so on. Empty for NotTicked.
std::string_view nameOf(NodeResult result);

/// The report on the running tree or, if none runs, on the first, with only last results.
/// None for a creature without a tree.
std::optional<TreeReport> inspectTree(const Entity& creature);

/// Why a node could not start if it were ticked now. Empty if it could.
std::string wordBlocker(const BehaviorTree& tree, const TreeRun& run, NodeIndex node,
                        const Entity& creature);
/// Why a "when" does not hold.
std::string wordFailingWhen(const EntityCondition& when, const Entity& creature);

}  // namespace anabasis::inspection
