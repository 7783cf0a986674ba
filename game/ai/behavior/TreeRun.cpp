#include "ai/behavior/TreeRun.hpp"

#include <utility>

#include "entities/Scene.hpp"

namespace anabasis {
namespace {

NodeStatus inverted(NodeStatus status) {
  if (status == NodeStatus::Running) {
    return status;
  }
  return status == NodeStatus::Success ? NodeStatus::Failure : NodeStatus::Success;
}

/// Whether a node remembers something from one run to the next.
bool outlastsItsRun(TreeNode::Kind kind) {
  return kind == TreeNode::Kind::Random || kind == TreeNode::Kind::Cooldown;
}

NodeResult resultOfEnding(NodeStatus ending) {
  if (ending == NodeStatus::Running) {
    return NodeResult::Stopped;
  }
  return ending == NodeStatus::Success ? NodeResult::Succeeded : NodeResult::Failed;
}

Name wordForEnding(NodeStatus ending) {
  if (ending == NodeStatus::Running) {
    return "stopped";
  }
  return ending == NodeStatus::Success ? "succeeded" : "failed";
}

}  // namespace

TreeRun::TreeRun(const BehaviorTree& tree, Entity& entity)
    : nodes_(tree.nodes.data()), entity_(entity), states_(tree.nodes.size()) {
  std::size_t tests = 0;
  for (std::size_t index = 0; index < states_.size(); ++index) {
    if (const auto& condition = nodes_[index].condition) {
      states_[index].memory = static_cast<TreeAction::Memory>(tests);
      tests += condition->tests.size();
    }
  }
  readings_.resize(tests);
}

NodeStatus TreeRun::tick() {
  if (++round_ == 0) {
    // The tick counter has wrapped, and would make old results look new.
    for (State& state : states_) {
      state.round = 0;
    }
    round_ = 1;
  }
  return tick(BehaviorTree::root);
}

inline NodeStatus TreeRun::tick(NodeIndex index) {
  // The test of a guard or a condition comes first, so one that fails need not be started.
  if (const auto& test = nodes_[index].condition; test && !passes(index, *test)) {
    if (isRunning(index)) {
      stop(index);
    }
    note(index, NodeResult::TestFailed);
    return NodeStatus::Failure;
  }
  return run(index);
}

NodeStatus TreeRun::run(NodeIndex index) {
  if (!isRunning(index) && !start(index)) {
    note(index, NodeResult::CouldNotStart);
    return NodeStatus::Failure;
  }
  note(index, NodeResult::Running);
  const NodeStatus status = update(index);
  if (status != NodeStatus::Running) {
    stop(index, status);
  }
  return status;
}

inline bool TreeRun::passes(NodeIndex index, const TreeCondition& test) {
  State& state = states_[index];
  const TreeCondition::Verdict verdict =
      test.judge(entity_, std::span{readings_}.subspan(static_cast<std::size_t>(state.memory)));
  state.round = round_;
  state.testsMade = verdict.testsMade;
  return verdict.holds;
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
  const TreeNode::Kind kind = nodes_[index].kind;
  if (outlastsItsRun(kind) && !canStart(index)) {
    return false;
  }
  states_[index].running = true;
  if (kind == TreeNode::Kind::Random) {
    states_[index].memory = drawChild(index);
  } else if (!nodes_[index].condition && !outlastsItsRun(kind)) {
    states_[index].memory = 0;
  }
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
    case Kind::Cooldown:
      return tickChild(index);
    case Kind::Random:
      return tick(static_cast<NodeIndex>(memory));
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
  note(index, resultOfEnding(ending));
  if (nodes_[index].kind == TreeNode::Kind::Cooldown) {
    states_[index].memory = entity_.scene().time().now() + nodes_[index].duration;
  }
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

inline NodeStatus TreeRun::tickChild(NodeIndex index) {
  return tick(firstChild(index));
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

void TreeRun::note(NodeIndex index, NodeResult result) {
  State& state = states_[index];
  state.result = result;
  state.resultAt = entity_.scene().time().now();
  if (std::exchange(state.round, round_) != round_) {
    state.testsMade = 0;
  }
}

NodeResult TreeRun::resultOf(NodeIndex index) const {
  return states_[index].round == round_ ? states_[index].result : NodeResult::NotTicked;
}

std::span<const FieldTest::Reading> TreeRun::readingsOf(NodeIndex index) const {
  const State& state = states_[index];
  if (state.round != round_ || state.testsMade == 0) {
    return {};
  }
  return std::span{readings_}.subspan(static_cast<std::size_t>(state.memory), state.testsMade);
}

void TreeRun::addTo(StateHash& hash) const {
  for (std::size_t index = 0; index < states_.size(); ++index) {
    if (states_[index].running || outlastsItsRun(nodes_[index].kind)) {
      hash.add(index, states_[index].memory);
    }
  }
}

}  // namespace anabasis
