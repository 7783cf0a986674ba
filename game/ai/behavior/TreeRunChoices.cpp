// How a TreeRun looks ahead, for `random`, `cooldown` and trees that yield.

#include "ai/behavior/TreeRun.hpp"
#include "entities/Entity.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

Ticks TreeRun::cooldownLeft(NodeIndex index) const {
  return std::max(states_[index].memory - entity_.scene().time().now(), 0);
}

std::optional<NodeIndex> TreeRun::blockerOf(NodeIndex index) const {
  using Kind = TreeNode::Kind;
  const TreeNode& node = nodes_[index];
  if ((node.condition && !node.condition->holdsFor(entity_)) ||
      (node.action && !node.action->canStart(entity_)) ||
      (node.kind == Kind::Cooldown && cooldownLeft(index) > 0)) {
    return index;
  }
  if (node.kind == Kind::Invert || node.kind == Kind::Success || node.kind == Kind::Failure) {
    return std::nullopt;
  }
  const bool anyWillDo =
      node.kind == Kind::Selector || node.kind == Kind::Dynamic || node.kind == Kind::Random;
  std::optional<NodeIndex> blocker = anyWillDo ? std::optional{index} : std::nullopt;
  for (NodeIndex child = firstChild(index); child < endOf(index); child = endOf(child)) {
    blocker = blockerOf(child);
    const bool looksFurther = node.kind == Kind::Parallel || nodes_[child].kind == Kind::Condition;
    if (anyWillDo ? !blocker : blocker || !looksFurther) {
      break;
    }
  }
  return blocker;
}

NodeIndex TreeRun::drawChild(NodeIndex index) const {
  const auto last = static_cast<NodeIndex>(states_[index].memory);
  // One pass: each candidate replaces the choice so far with its share of the weight so far.
  NodeIndex choice = last;
  float total = 0.0F;
  for (NodeIndex child = firstChild(index); child < endOf(index); child = endOf(child)) {
    if (child != last && canStart(child)) {
      const bool isFirst = total == 0.0F;
      total += nodes_[child].weight;
      choice =
          isFirst || entity_.scene().random().chance(nodes_[child].weight / total) ? child : choice;
    }
  }
  return choice;
}

}  // namespace anabasis
