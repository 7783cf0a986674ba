#include "ai/behavior/TreeRun.hpp"

#include "entities/Scene.hpp"

namespace anabasis {
namespace {

NodeStatus inverted(NodeStatus status) {
  if (status == NodeStatus::Running) {
    return status;
  }
  return status == NodeStatus::Success ? NodeStatus::Failure : NodeStatus::Success;
}

Name wordForEnding(NodeStatus ending) {
  if (ending == NodeStatus::Running) {
    return "stopped";
  }
  return ending == NodeStatus::Success ? "succeeded" : "failed";
}

}  // namespace

NodeStatus TreeRun::tick(NodeIndex index) {
  // The test of a guard or a condition comes first, so one that fails need not be started.
  if (const auto& test = nodes_[index].condition; test && !test->holdsFor(entity_)) {
    stop(index);
    return NodeStatus::Failure;
  }
  if (!isRunning(index) && !start(index)) {
    return NodeStatus::Failure;
  }
  const NodeStatus status = update(index);
  if (status != NodeStatus::Running) {
    stop(index, status);
  }
  return status;
}

bool TreeRun::start(NodeIndex index) {
  if (const TreeAction* action = nodes_[index].action.get()) {
    if (!action->canStart(entity_)) {
      return false;
    }
    makeWayFor(index);
    report(index, "started");
    action->start(entity_);
  }
  states_[index] = {.running = true};
  return true;
}

NodeStatus TreeRun::update(NodeIndex index) {
  using Kind = TreeNode::Kind;
  using enum NodeStatus;
  const TreeNode& node = nodes_[index];
  TreeAction::Memory& memory = states_[index].memory;
  switch (node.kind) {
    case Kind::Sequence:
      return tickInTurn(index, Success);
    case Kind::Selector:
      return tickInTurn(index, Failure);
    case Kind::Dynamic:
      return tickDynamic(index);
    case Kind::Parallel:
      return tickParallel(index);
    case Kind::Guard:
    case Kind::Lookup:
      return tickChild(index);
    case Kind::Loop:
      return tickChild(index) == Failure ? Failure : Running;
    case Kind::Invert:
      return inverted(tickChild(index));
    case Kind::Counter:
      return tickCounter(index);
    case Kind::Timeout:
      return memory++ < node.duration ? tickChild(index) : Failure;
    case Kind::Success:
      return endWith(index, Success);
    case Kind::Failure:
      return endWith(index, Failure);
    case Kind::Running:
      return Running;
    case Kind::Condition:
      return Success;
    case Kind::Sleep:
      return memory++ < node.duration ? Running : Success;
    case Kind::Log:
      entity_.scene().record(journal::Logged{entity_.label(), node.message});
      return Success;
    case Kind::Action:
      return node.action->update(entity_, memory);
  }
  return Failure;
}

void TreeRun::stop(NodeIndex index, NodeStatus ending) {
  if (!isRunning(index)) {
    return;
  }
  states_[index].running = false;
  for (NodeIndex child = firstChild(index); child < endOf(index); child = endOf(child)) {
    stop(child);
  }
  if (const TreeAction* action = nodes_[index].action.get()) {
    action->stop(entity_);
    report(index, wordForEnding(ending));
  }
}

NodeStatus TreeRun::tickInTurn(NodeIndex index, NodeStatus moveOn) {
  TreeAction::Memory& runningChild = states_[index].memory;
  NodeIndex child = runningChild != 0 ? static_cast<NodeIndex>(runningChild) : firstChild(index);
  for (; child < endOf(index); child = endOf(child)) {
    if (const NodeStatus status = tick(child); status != moveOn) {
      runningChild = child;
      return status;
    }
  }
  return moveOn;
}

NodeStatus TreeRun::tickDynamic(NodeIndex index) {
  for (NodeIndex child = firstChild(index); child < endOf(index); child = endOf(child)) {
    if (const NodeStatus status = tick(child); status != NodeStatus::Failure) {
      stopLaterSiblings(child);
      return status;
    }
  }
  return NodeStatus::Failure;
}

NodeStatus TreeRun::tickParallel(NodeIndex index) {
  for (NodeIndex child = firstChild(index); child < endOf(index); child = endOf(child)) {
    if (const NodeStatus status = tick(child); status != NodeStatus::Running) {
      return status;
    }
  }
  return NodeStatus::Running;
}

NodeStatus TreeRun::tickCounter(NodeIndex index) {
  TreeAction::Memory& rounds = states_[index].memory;
  if (rounds < nodes_[index].count) {
    if (const NodeStatus status = tickChild(index); status != NodeStatus::Success) {
      return status;
    }
  }
  return ++rounds < nodes_[index].count ? NodeStatus::Running : NodeStatus::Success;
}

NodeStatus TreeRun::endWith(NodeIndex index, NodeStatus result) {
  const bool hasChild = firstChild(index) < endOf(index);
  return hasChild && tickChild(index) == NodeStatus::Running ? NodeStatus::Running : result;
}

/// A `dynamic` learns that an earlier child has won only when that child returns. By then the
/// winner has acted, and the loser's stop() would undo it. So the loser is stopped here instead.
void TreeRun::makeWayFor(NodeIndex action) {
  for (NodeIndex branch = action; branch != BehaviorTree::root; branch = nodes_[branch].parent) {
    if (nodes_[nodes_[branch].parent].kind == TreeNode::Kind::Dynamic) {
      stopLaterSiblings(branch);
    }
  }
}

void TreeRun::stopLaterSiblings(NodeIndex index) {
  const NodeIndex end = endOf(nodes_[index].parent);
  for (NodeIndex sibling = endOf(index); sibling < end; sibling = endOf(sibling)) {
    stop(sibling);
  }
}

void TreeRun::report(NodeIndex action, const Name& status) const {
  entity_.scene().record(journal::ActionChanged{entity_.label(), nodes_[action].name, status});
}

}  // namespace anabasis
