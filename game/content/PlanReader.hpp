#pragma once

#include <memory>
#include <string>

#include "ai/goap/PlanningDomain.hpp"
#include "data/Fields.hpp"

namespace anabasis {

/// Reads "fact > 1" and the like. The facts must be in `domain` already.
std::vector<FactTest> readFactTests(const std::vector<Value>& texts, const PlanningDomain& domain);
/// Reads "fact += 1" and the like.
FactEffect readFactEffect(const Value& text, const PlanningDomain& domain);
/// The fact that such a text names, typed by its value.
PlanningDomain::Fact factImpliedBy(const Value& text);
/// Reads "name", "cost", "when" and "then", and leaves any other key to the caller.
PlannedAction readPlannedAction(Fields& fields, const PlanningDomain& domain);
/// The items of "actions", if there are not too many.
const std::vector<Value>& actionsIn(Fields& fields);

/// A test as it would be written in a file.
std::string formatTest(const FactTest& test, const PlanningDomain& domain);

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
