#include "ai/goap/Planner.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace anabasis {
namespace {

/// The search also ends when it has stored this many states for each that it may expand.
constexpr std::size_t statesPerExpansion = 8;

}  // namespace

Planner::Planner(std::shared_ptr<const PlanningDomain> domain, int budget)
    : domain_(std::move(domain)), budget_(budget), ranges_(significantRanges(*domain_)) {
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
  result_.status = PlanResult::Status::Impossible;
  result_.steps.clear();
  result_.cost = 0.0;
  result_.expanded = 0;
  if (const std::optional<Obstruction> proof = reachability_.findObstruction(*domain_, start)) {
    result_.obstruction = *proof;
    return result_;
  }

  states_.clear(start.size());
  nodes_.clear();
  open_.clear();
  timesMet_.assign(domain_->goal.size(), 0);
  next_ = start;
  reach({0.0, 0, 0});
  search();

  if (result_.status != PlanResult::Status::Found) {
    const auto rarest = std::ranges::min_element(timesMet_) - timesMet_.begin();
    result_.obstruction = {domain_->goal[static_cast<std::size_t>(rarest)]};
  }
  return result_;
}

void Planner::search() {
  while (!open_.empty()) {
    std::ranges::pop_heap(open_, comesAfter);
    const Open best = open_.back();
    open_.pop_back();
    if (best.cost > nodes_[best.node].cost) {
      continue;  // A cheaper way there was found after this one was queued.
    }
    if (allHold(domain_->goal, states_[best.node])) {
      traceBack(best.node);
      return;
    }
    if (result_.expanded == budget_ ||
        nodes_.size() > statesPerExpansion * static_cast<std::size_t>(budget_)) {
      result_.status = PlanResult::Status::OverBudget;
      return;
    }
    expand(best.node);
  }
}

void Planner::expand(std::size_t node) {
  ++result_.expanded;
  for (std::size_t index = 0; index < domain_->actions.size(); ++index) {
    const PlannedAction& action = domain_->actions[index];
    const std::span<const std::int32_t> state = states_[node];
    if (!allHold(action.preconditions, state)) {
      continue;
    }
    next_.assign(state.begin(), state.end());
    for (const FactEffect& effect : action.effects) {
      std::int32_t& value = next_[effect.fact];
      value = effect.operand + (effect.change == FactEffect::Change::Add ? value : 0);
    }
    reach({nodes_[node].cost + action.cost, node, index});
  }
}

void Planner::reach(const Node& way) {
  for (std::size_t fact = 0; fact < next_.size(); ++fact) {
    next_[fact] = std::clamp(next_[fact], ranges_[fact].low, ranges_[fact].high);
  }
  const auto [node, isNew] = states_.intern(next_);
  if (isNew) {
    nodes_.push_back(way);
  } else if (way.cost < nodes_[node].cost) {
    nodes_[node] = way;
  } else {
    return;
  }
  open_.push_back({way.cost + leastRemainingCost(), way.cost, node});
  std::ranges::push_heap(open_, comesAfter);
}

/// One action may meet several tests at once, so their costs cannot be added. The dearest alone
/// never overestimates, which is what makes the first plan found the cheapest.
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
bool Planner::comesAfter(const Open& a, const Open& b) {
  return std::tie(a.estimate, b.cost, a.node) > std::tie(b.estimate, a.cost, b.node);
}

}  // namespace anabasis
