#include "PlanCommand.hpp"

#include <iostream>

#include <fmt/format.h>

#include "ai/goap/Planner.hpp"
#include "content/PlanReader.hpp"
#include "data/Json.hpp"
#include "data/JsonWriter.hpp"

namespace anabasis {
namespace {

constexpr int commandLineBudget = 200'000;

std::string whyNoPlan(const PlanResult& result, const PlanningDomain& domain) {
  const std::string goal = formatTest(result.obstruction.goal, domain);
  if (result.status == PlanResult::Status::OverBudget) {
    return fmt::format(R"(no plan: "{}" was not reached within the budget, after {} states)", goal,
                       result.expanded);
  }
  std::string reason = fmt::format(R"(no plan: "{}" cannot be reached)", goal);
  if (const std::optional<FactTest>& unmet = result.obstruction.precondition) {
    return reason + fmt::format(R"(, because "{}" never holds)", formatTest(*unmet, domain));
  }
  return result.expanded > 0 && domain.goal.size() > 1 ? reason + " with the rest of the goal"
                                                       : reason;
}

}  // namespace

void printPlan(const std::filesystem::path& file) {
  const Value json = readJsonFile(file);
  const PlanningProblem problem = readPlanningProblem(json);
  Planner planner{problem.domain, commandLineBudget};
  const PlanResult& result = planner.plan(problem.start);
  if (result.status != PlanResult::Status::Found) {
    json.find("goal")->fail(whyNoPlan(result, *problem.domain));
  }
  std::vector<Name> names;
  names.reserve(result.steps.size());
  for (const std::size_t step : result.steps) {
    names.push_back(problem.domain->actions[step].name);
  }
  std::cout << JsonLine{}.names("actions", names).number("cost", result.cost).finish();
}

}  // namespace anabasis
