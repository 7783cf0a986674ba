#include "ai/goap/Planner.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace anabasis {
namespace {

/// The search also ends when it has stored this many states for each that it may expand.
constexpr std::size_t statesPerExpansion = 8;
/// A search of no more states than this allocates nothing.
constexpr std::size_t preallocatedStates = 64;
/// How many expansions to try before the reachability check. Most plans are found in fewer, and for
/// less than that check costs.
constexpr int expansionsBeforeProof = 16;

/// Whether the effects could change the state. Most applicable actions have been taken already, and
/// would only lead to the same state.
bool mayChange(const std::vector<FactEffect>& effects, std::span<const std::int32_t> state) {
  for (const FactEffect& effect : effects) {
    if (effect.change == FactEffect::Change::Add || state[effect.fact] != effect.operand) {
      return true;
    }
  }
  return false;
}

}  // namespace

Planner::Planner(std::shared_ptr<const PlanningDomain> domain, int budget)
    : domain_(std::move(domain)),
      budget_(budget),
      ranges_(significantRanges(*domain_)),
      surplusCost_(*domain_),
      goal_(domain_->goal),
      reachability_(domain_->facts.size()),
      next_(domain_->facts.size()),
      timesMet_(domain_->goal.size()) {
  states_.reserve(preallocatedStates, domain_->facts.size());
  nodes_.reserve(preallocatedStates);
  open_.reserve(preallocatedStates);
  result_.steps.reserve(preallocatedStates);
  for (const PlannedAction& action : domain_->actions) {
    preconditions_.emplace_back(action.preconditions);
    traits_.push_back({.counts = std::ranges::count(action.effects, FactEffect::Change::Add,
                                                    &FactEffect::change) > 0});
  }
  for (const FactTest& test : domain_->goal) {
    double cheapest = std::numeric_limits<double>::infinity();
    for (const PlannedAction& action : domain_->actions) {
      if (std::ranges::count(action.effects, test.fact, &FactEffect::fact) > 0) {
        cheapest = std::min(cheapest, action.cost);
      }
    }
    cheapestChange_.push_back(cheapest);
  }
}

const PlanResult& Planner::plan(const Facts& start) {
  result_.steps.clear();
  result_.cost = 0.0;
  result_.expanded = 0;

  states_.clear(start.size());
  nodes_.clear();
  open_.clear();
  timesMet_.assign(domain_->goal.size(), 0);
  for (std::size_t fact = 0; fact < start.size(); ++fact) {
    next_[fact] = significant(fact, start[fact]);
  }
  reach({0.0, 0, 0});
  search(std::min(expansionsBeforeProof, budget_));
  if (result_.status == PlanResult::Status::Found) {
    return result_;
  }
  if (const std::optional<Obstruction> proof = reachability_.findObstruction(*domain_, start)) {
    result_.status = PlanResult::Status::Impossible;
    result_.obstruction = *proof;
    result_.expanded = 0;
    return result_;
  }
  search(budget_);
  if (result_.status != PlanResult::Status::Found) {
    const auto rarest = std::ranges::min_element(timesMet_) - timesMet_.begin();
    result_.obstruction = {domain_->goal[static_cast<std::size_t>(rarest)]};
  }
  return result_;
}

void Planner::search(int limit) {
  result_.status = PlanResult::Status::Impossible;
  while (!open_.empty()) {
    const Open best = open_.front();
    // An entry is stale if a cheaper path to its node was found after it was queued.
    const bool isCurrent = best.cost <= nodes_[best.node].cost;
    if (isCurrent && goal_.holdFor(states_[best.node])) {
      traceBack(best.node);
      return;
    }
    if (isCurrent && (result_.expanded == limit ||
                      nodes_.size() > statesPerExpansion * static_cast<std::size_t>(budget_))) {
      result_.status = PlanResult::Status::OverBudget;
      return;
    }
    std::ranges::pop_heap(open_, ComesAfter{});
    open_.pop_back();
    if (isCurrent) {
      expand(best.node);
    }
  }
}

void Planner::expand(std::size_t node) {
  ++result_.expanded;
  const std::span<const PlannedAction> actions = domain_->actions;
  std::span<const std::int32_t> state = states_[node];
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const PlannedAction& action = actions[index];
    if (!preconditions_[index].holdFor(state) || !mayChange(action.effects, state) ||
        !traits_[index].isAllowed) {
      continue;
    }
    std::ranges::copy(state, next_.begin());
    for (const FactEffect& effect : action.effects) {
      std::int32_t& value = next_[effect.fact];
      value = effect.operand + (effect.change == FactEffect::Change::Add ? value : 0);
    }
    for (const FactEffect& effect : action.effects) {
      next_[effect.fact] = significant(effect.fact, next_[effect.fact]);
    }
    reach({nodes_[node].cost + action.cost, node, index,
           traits_[index].counts ? surplusCost_.ofStep(action, state, next_) : 0.0});
    state = states_[node];  // The table may have moved.
  }
}

void Planner::reach(const Node& way) {
  const auto [node, isNew] = states_.intern(next_);
  if (isNew) {
    nodes_.push_back(way);
  } else if (way.cost < nodes_[node].cost) {
    nodes_[node] = way;
  } else if (way.cost == nodes_[node].cost && way.surplus < nodes_[node].surplus) {
    nodes_[node].surplus = way.surplus;
  } else {
    return;
  }
  open_.push_back({way.cost + std::max(leastRemainingCost(), way.surplus), way.cost, node});
  std::ranges::push_heap(open_, ComesAfter{});
}

/// The A* heuristic. One action may meet several tests at once, so their costs cannot be added. The
/// costliest alone never overestimates, which is what makes the first plan found the cheapest.
double Planner::leastRemainingCost() {
  double least = 0.0;
  for (std::size_t index = 0; index < domain_->goal.size(); ++index) {
    if (domain_->goal[index].holds(next_)) {
      ++timesMet_[index];
    } else {
      least = std::max(least, cheapestChange_[index]);
    }
  }
  return least;
}

void Planner::traceBack(std::size_t node) {
  result_.status = PlanResult::Status::Found;
  result_.cost = nodes_[node].cost;
  for (; node != 0; node = nodes_[node].parent) {
    result_.steps.push_back(nodes_[node].action);
  }
  std::ranges::reverse(result_.steps);
}

/// Of equal estimates, the one nearer the goal comes first, and then the one found first.
inline bool Planner::ComesAfter::operator()(const Open& a, const Open& b) const {
  return std::tie(a.estimate, b.cost, a.node) > std::tie(b.estimate, a.cost, b.node);
}

}  // namespace anabasis
