#pragma once

#include <algorithm>
#include <memory>

#include "ai/goap/QuickTests.hpp"
#include "ai/goap/Reachability.hpp"
#include "ai/goap/Relevance.hpp"
#include "ai/goap/StateTable.hpp"

namespace anabasis {

struct PlanResult {
  enum class Status : std::uint8_t { Found, Impossible, OverBudget };

  Status status = Status::Impossible;
  /// If Found: positions in the domain's actions, first step first.
  std::vector<std::size_t> steps;
  double cost = 0.0;
  /// Why there is no plan, unless the status is Found.
  Obstruction obstruction;
  /// How many states were expanded. 0 if the goal was proved impossible without a full search.
  int expanded = 0;
};

/// Finds the cheapest plan with A*. Its limit is a number of expanded states and never a time, so
/// that it gives the same answer on every machine.
class Planner {
 public:
  Planner(std::shared_ptr<const PlanningDomain> domain, int budget);

  const PlanningDomain& domain() const { return *domain_; }
  /// Plans from the facts in `start`. The result is valid until the next call.
  const PlanResult& plan(const Facts& start);
  /// Leaves an action out of later plans, or lets it back in.
  void setAllowed(std::size_t action, bool allowed) { traits_[action].isAllowed = allowed; }

 private:
  /// The cheapest known way to a state. It has the same number as the state.
  struct Node {
    double cost;
    std::size_t parent;
    std::size_t action;
    /// What SurplusCost adds for the last step.
    double surplus = 0.0;
  };
  struct Open {
    double estimate;
    double cost;
    std::size_t node;
  };

  struct ComesAfter {
    bool operator()(const Open& a, const Open& b) const;
  };

  /// Searches until it has a plan, runs out of states, or has expanded `limit` states.
  void search(int limit);
  void expand(std::size_t node);

  std::int32_t significant(std::size_t fact, std::int32_t value) const {
    return std::clamp(value, ranges_[fact].low, ranges_[fact].high);
  }
  /// Records `next_` as a state reached by `way`.
  void reach(const Node& way);
  double leastRemainingCost();
  void traceBack(std::size_t node);

  std::shared_ptr<const PlanningDomain> domain_;
  int budget_;
  std::vector<SignificantRange> ranges_;
  SurplusCost surplusCost_;
  QuickTests goal_;
  /// The preconditions of each action.
  std::vector<QuickTests> preconditions_;
  struct ActionTraits {
    bool isAllowed = true;
    /// It adds to a counter, or takes from one.
    bool counts = false;
  };
  std::vector<ActionTraits> traits_;
  /// For each test of the goal, the cost of the cheapest action that changes its fact.
  std::vector<double> cheapestChange_;

  Reachability reachability_;
  StateTable states_;
  std::vector<Node> nodes_;
  std::vector<Open> open_;
  Facts next_;
  /// For each test of the goal, how many of the states met so far pass it.
  std::vector<int> timesMet_;
  PlanResult result_;
};

}  // namespace anabasis
