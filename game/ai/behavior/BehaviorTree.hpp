#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ai/behavior/TreeAction.hpp"
#include "ai/behavior/TreeCondition.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

using NodeIndex = std::uint16_t;

struct TreeNode {
  enum class Kind : std::uint8_t {
    // With any number of children.
    Sequence,
    Selector,
    Dynamic,
    Parallel,
    // With one child.
    Guard,
    Lookup,
    Loop,
    Invert,
    Counter,
    Timeout,
    // With one child or none.
    Success,
    Failure,
    // Leaves.
    Running,
    Condition,
    Sleep,
    Log,
    Action,
    /// With any number of children.
    Random,
    /// With one child.
    Cooldown
  };

  Kind kind = Kind::Running;
  NodeIndex parent = 0;
  /// One past this node's last descendant: the index of its next sibling, if it has one.
  NodeIndex end = 0;

  /// The node's parameters start here. Each is set only for the kinds of node that use it.
  Ticks duration = 0;
  int count = 0;
  std::optional<TreeCondition> condition;
  std::unique_ptr<const TreeAction> action;
  std::shared_ptr<const std::string> message;

  /// The node's name as written in the file. For a lookup, the name of the tree that it includes.
  Name name;
  /// For a child of a `random`: its share of the chance.
  float weight = 1.0F;
};

/// A tree as one array, in the order in which its file is read: the root is first, and a node's
/// first child comes right after it. The trees that it looks up are copied in. It never changes,
/// and all the creatures that use it share it, each through a TreeRun of its own.
struct BehaviorTree {
  static constexpr NodeIndex root = 0;

  std::vector<TreeNode> nodes;
};

}  // namespace anabasis
