#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/behavior/TreeRun.hpp"

namespace anabasis::inspection {

struct TestReport {
  /// As its file spells it: "currentHealth < 15".
  std::string test;
  /// What it read on the latest tick: "45", or "3.2 and 8" for two fields. Empty if it was not
  /// made.
  std::string read;
  /// None if it was not made.
  std::optional<bool> holds;
};

struct NodeReport {
  /// "guard", "patrol", "lookup fight".
  std::string name;
  TreeNode::Kind kind = TreeNode::Kind::Running;
  /// The root's is 0.
  int depth = 0;
  NodeResult result = NodeResult::NotTicked;
  /// Of a guard or a condition: "Health", or "Health and no Rage".
  std::string components;
  std::vector<TestReport> tests;
  /// Why it failed its test or could not start. Otherwise empty.
  std::string why;
};

struct TreeReport {
  /// In the order of the file: a node's children follow it, one deeper.
  std::vector<NodeReport> nodes;
};

/// "running", "test failed" and so on. Empty for NotTicked.
std::string_view nameOf(NodeResult result);

/// Of the tree that runs or, if none does, of the first; no node of that one has a result. None for
/// a creature without a tree.
std::optional<TreeReport> inspectTree(const Entity& creature);

}  // namespace anabasis::inspection
