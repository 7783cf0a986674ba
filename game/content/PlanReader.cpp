#include "content/PlanReader.hpp"

#include <fmt/format.h>

namespace anabasis {
namespace {

constexpr std::size_t maxFacts = 64;
constexpr std::size_t maxActions = 256;

}  // namespace

PlannedAction readPlannedAction(Fields& fields, const PlanningDomain& domain) {
  const Value* cost = fields.optional("cost");
  PlannedAction action{fields.required("name").name(), cost != nullptr ? cost->real(0.0, 1e6) : 1.0,
                       readFactTests(fields.items("when"), domain)};
  action.effects = readFactEffects(fields.required("then").items(), domain);
  return action;
}

const std::vector<Value>& actionsIn(Fields& fields) {
  const Value& list = fields.required("actions");
  if (list.items().size() > maxActions) {
    list.fail(fmt::format("there are more than the limit of {} actions", maxActions));
  }
  return list.items();
}

PlanningProblem readPlanningProblem(const Value& file) {
  Fields fields{file};
  fields.format();
  auto domain = std::make_shared<PlanningDomain>();
  Facts start;
  const Value& state = fields.required("state");
  if (state.members().size() > maxFacts) {
    state.fail(fmt::format("there are more than the limit of {} facts", maxFacts));
  }
  for (const Value& fact : state.members()) {
    const bool isBoolean = fact.is(Value::Type::Boolean);
    domain->facts.push_back({fact.keyName(), isBoolean});
    start.push_back(isBoolean ? static_cast<int>(fact.boolean()) : fact.integer());
  }

  Faults faults;
  faults.attempt([&] { domain->goal = readFactTests(fields.required("goal").items(), *domain); });
  for (const Value& item : actionsIn(fields)) {
    faults.attempt([&] {
      Fields action{item};
      domain->actions.push_back(readPlannedAction(action, *domain));
      action.finish();
    });
  }
  faults.attempt([&] { fields.finish(); });
  faults.throwIfAny();
  return {std::move(domain), std::move(start)};
}

}  // namespace anabasis
