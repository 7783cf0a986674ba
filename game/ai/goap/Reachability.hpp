#pragma once

#include <optional>

#include "ai/goap/PlanningDomain.hpp"

namespace anabasis {

/// Why there is no plan.
struct Obstruction {
  /// The part of the goal that was not reached.
  FactTest goal;
  /// If a precondition that can never hold is the cause: the one at the root of the chain.
  std::optional<FactTest> precondition;
  /// The action that has that precondition.
  std::size_t action = 0;
};

/// Proves goals impossible without a search. It tracks the range of values that each fact could
/// take if no action ever undid another, so a counter that grows for ever costs it one step.
class Reachability {
 public:
  explicit Reachability(std::size_t facts = 0) : lowest_(facts), highest_(facts) {}

  /// Why the goal is impossible. An empty result does not promise a plan: a search must decide.
  std::optional<Obstruction> findObstruction(const PlanningDomain& domain, const Facts& start);

 private:
  bool widen(const FactEffect& effect);
  bool wouldMeet(const FactEffect& effect, const FactTest& test) const;
  const FactTest* firstImpossible(const std::vector<FactTest>& tests) const;

  Facts lowest_;
  Facts highest_;
};

}  // namespace anabasis
