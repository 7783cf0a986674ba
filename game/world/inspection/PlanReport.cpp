#include "world/inspection/PlanReport.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "components/planning/PlannerComponent.hpp"
#include "content/PlanReader.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspection {
namespace {

/// A copy of the domain, with a goal that also demands that one action be taken.
std::shared_ptr<const PlanningDomain> domainRequiring(std::size_t action,
                                                      const PlanningDomain& domain) {
  auto forced = std::make_shared<PlanningDomain>(domain);
  const std::size_t taken = forced->facts.size();
  forced->facts.push_back({"taken"});
  forced->actions[action].effects.push_back({taken, FactEffect::Change::Set, 1});
  forced->goal.insert(forced->goal.begin(), {taken, FactTest::Comparison::Equal, 1});
  return forced;
}

std::string whyRuledOut(std::size_t action, const PlanningDomain& domain,
                        const PlannerComponent& planner) {
  Facts start = planner.plannedFor();
  start.push_back(0);
  Planner search{domainRequiring(action, domain), planner.budget()};
  const PlanResult& result = search.plan(start);
  if (result.status == PlanResult::Status::Found) {
    return fmt::format("the cheapest plan with it costs {:g}", result.cost);
  }
  const Obstruction& obstruction = result.obstruction;
  if (obstruction.goal.fact == domain.facts.size() && obstruction.precondition) {
    return fmt::format(R"({} needs "{}", which no action can bring about)",
                       obstruction.action == action
                           ? "it"
                           : fmt::format("it depends on {}, and that",
                                         domain.actions[obstruction.action].name.text()),
                       formatTest(*obstruction.precondition, domain));
  }
  return result.status == PlanResult::Status::OverBudget
             ? "no plan with it was found within the budget"
             : "no plan with it reaches the goal";
}

ActionReport reportOnAction(std::size_t index, const PlanningDomain& domain,
                            const PlannerComponent& planner) {
  const PlannedAction& action = domain.actions[index];
  const auto step = std::ranges::find(planner.plan(), index);
  ActionReport report{
      .name = action.name, .cost = action.cost, .isInPlan = step != planner.plan().end()};
  for (const FactTest& test : action.preconditions) {
    report.preconditions.push_back(
        {formatTest(test, domain), !planner.facts().empty() && test.holds(planner.facts())});
  }
  if (report.isInPlan) {
    report.why = fmt::format("step {} of the plan", step - planner.plan().begin() + 1);
  } else {
    report.why =
        planner.plannedFor().empty() ? "it is not planning" : whyRuledOut(index, domain, planner);
  }
  return report;
}

std::string formatFact(std::size_t fact, const PlannerComponent& planner) {
  if (planner.facts().empty()) {
    return "?";
  }
  const std::int32_t value = planner.facts()[fact];
  return planner.domain().facts[fact].isBoolean ? fmt::to_string(value != 0)
                                                : fmt::to_string(value);
}

}  // namespace

std::optional<PlanReport> inspectPlan(const Entity& creature) {
  const auto* planner = creature.find<PlannerComponent>();
  if (planner == nullptr) {
    return std::nullopt;
  }
  const PlanningDomain& domain =
      planner->hasPlan() ? *planner->attempts().back().domain : planner->domain();
  PlanReport report{.goal = formatGoal(domain),
                    .cost = planner->hasPlan() ? planner->attempts().back().cost : 0.0};
  if (!planner->hasPlan()) {
    report.whyNoPlan = word(planner->whyNoPlan(), creature);
  } else if (planner->attempts().size() > 1) {
    report.whyNoPlan = word({Rejection::Cause::NoPlan}, creature);
  }
  for (std::size_t fact = 0; fact < domain.facts.size(); ++fact) {
    report.facts.push_back({domain.facts[fact].name, formatFact(fact, *planner)});
  }
  for (const std::size_t step : planner->plan()) {
    report.steps.push_back(domain.actions[step].name);
  }
  for (std::size_t action = 0; action < domain.actions.size(); ++action) {
    report.actions.push_back(reportOnAction(action, domain, *planner));
  }
  return report;
}

}  // namespace anabasis::inspection
