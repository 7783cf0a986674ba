#include "content/parts/PlanningParts.hpp"

#include "components/planning/BatteryComponent.hpp"
#include "components/planning/GoapTask.hpp"
#include "content/Content.hpp"
#include "content/PlanReader.hpp"

namespace anabasis {
namespace {

Supply readSupplyType(const Value& value) {
  return value.choice<Supply>("supply",
                              {{"battery", Supply::Battery}, {"medikit", Supply::Medikit}});
}

void requireBattery(const Fields& fields, const DefinitionBuilder& builder) {
  if (!builder.definition.has("battery")) {
    fields.object().fail(R"(this needs "battery")");
  }
}

ExecutorMaker readApproach(Fields& fields, const PlanningDomain& domain,
                           const DefinitionBuilder& /*builder*/) {
  return approachExecutor(readFactTests(fields.required("until").items(), domain));
}

ExecutorMaker readAttackExecutor(Fields& fields, const PlanningDomain& /*domain*/,
                                 const DefinitionBuilder& builder) {
  const Value& event = fields.required("event");
  const bool discharges = fields.boolean("discharges", false);
  if (discharges) {
    requireBattery(fields, builder);
  }
  return attackExecutor(builder.attackAnswering(event.name(), event).event, discharges);
}

ExecutorMaker readLoad(Fields& fields, const PlanningDomain& /*domain*/,
                       const DefinitionBuilder& builder) {
  requireBattery(fields, builder);
  return loadExecutor(fields.required("takes").duration());
}

ExecutorMaker readFetch(Fields& fields, const PlanningDomain& /*domain*/,
                        const DefinitionBuilder& builder) {
  const Supply type = readSupplyType(fields.required("supply"));
  if (type == Supply::Battery) {
    requireBattery(fields, builder);
  }
  return fetchExecutor(type);
}

ExecutorMaker readExecutor(const Value& value, const PlanningDomain& domain,
                           const DefinitionBuilder& builder) {
  Fields fields{value};
  ExecutorMaker maker =
      lookUp(builder.content.vocabulary().planActions, "action type", fields.required("type"))
          .read(fields, domain, builder);
  fields.finish();
  return maker;
}

void readPlanner(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const std::vector<FactType>& facts = builder.content.vocabulary().facts;
  auto domain = std::make_shared<PlanningDomain>(PlanningDomain{domainFactsOf(facts)});
  PlannerSettings planner{.domains = {domain}, .facts = makeFactTable(facts)};
  planner.sensor.criticalLife = fields.integer("criticalLife", 0, 0);
  planner.sensor.searchRange =
      fields.number("searchRange", planner.sensor.searchRange, 0.0F, 500.0F);
  planner.budget = fields.integer("budget", planner.budget, 1, 5000);
  domain->goal = readFactTests(fields.required("goal").items(), *domain);
  Faults faults;
  for (const Value& item : actionsIn(fields)) {
    faults.attempt([&] {
      Fields action{item};
      domain->actions.push_back(readPlannedAction(action, *domain));
      planner.deeds.push_back(readExecutor(action.required("do"), *domain, builder));
      planner.thoughts.push_back(action.name("thought"));
      action.finish();
    });
  }
  faults.throwIfAny();
  for (const Value& goal : fields.items("otherwise")) {
    planner.domains.push_back(std::make_shared<PlanningDomain>(
        PlanningDomain{domain->facts, domain->actions, readFactTests(goal.items(), *domain)}));
  }
  fields.finish();
  builder.add<PlannerComponent>(planner);
}

void readBattery(const Value& value, DefinitionBuilder& builder) {
  builder.add<BatteryComponent>(value.integer(0, 1000));
}

void readSupply(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const Supply type = readSupplyType(fields.required("type"));
  builder.add<SupplyComponent>(type, fields.required("amount").integer(1, 10'000));
  fields.finish();
}

TaskMaker readGoapTask(Fields& fields, int priority, const DefinitionBuilder& builder) {
  if (!builder.definition.has("planner")) {
    fields.object().fail(R"(a goap task needs "planner")");
  }
  return [priority] { return std::make_unique<GoapTask>(priority); };
}

}  // namespace

std::vector<PartType> planningParts() {
  return {
      {"battery", readBattery},
      {"planner", readPlanner, {"health", "attacks", "navigation"}, {}, {"attacks"}},
      {"supply", readSupply, {"health"}, {"movement", "hero"}},
  };
}

std::vector<PlanActionType> standardPlanActions() {
  return {
      {"approach", readApproach},
      {"attack", readAttackExecutor},
      {"load", readLoad},
      {"fetch", readFetch},
  };
}

TaskType goapTaskType() {
  return {"goap", 14, readGoapTask};
}

}  // namespace anabasis
