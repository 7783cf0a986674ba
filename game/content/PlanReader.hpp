#pragma once

#include <memory>
#include <string>

#include "ai/goap/PlanningDomain.hpp"
#include "content/definition/FactClauses.hpp"
#include "data/Fields.hpp"

namespace anabasis {

/// Reads "name", "cost", "when" and "then", and leaves any other key to the caller.
PlannedAction readPlannedAction(Fields& fields, const PlanningDomain& domain);
/// The items of "actions", if there are not too many.
const std::vector<Value>& actionsIn(Fields& fields);

struct PlanningProblem {
  std::shared_ptr<const PlanningDomain> domain;
  Facts start;
};

PlanningProblem readPlanningProblem(const Value& file);

[[deprecated("use formatTest")]] inline std::string spell(const FactTest& test,
                                                          const PlanningDomain& domain) {
  return formatTest(test, domain);
}

}  // namespace anabasis
