#pragma once

#include <optional>

#include "ai/goap/PlanningDomain.hpp"

namespace anabasis {

/// Why there is no plan.
struct Obstruction {
  /// The part of the goal that was not reached.
  FactTest goal;
  /// A precondition on the way to the goal that can never hold, if one is the cause.
  std::optional<FactTest> precondition;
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
  const FactTest* firstImpossible(const std::vector<FactTest>& tests) const;

  Facts lowest_;
  Facts highest_;
};

}  // namespace anabasis
