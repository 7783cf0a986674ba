#include "content/parts/PlanningParts.hpp"

#include "components/planning/BatteryComponent.hpp"
#include "components/planning/GoapTask.hpp"
#include "content/PlanReader.hpp"

namespace anabasis {
namespace {

struct DeedType {
  std::string name;
  DeedMaker (*read)(Fields&, const PlanningDomain&, const Draft&);
};

Supply readSupplyType(const Value& value) {
  return value.choice<Supply>("supply",
                              {{"battery", Supply::Battery}, {"medikit", Supply::Medikit}});
}

void requireBattery(const Fields& fields, const Draft& draft) {
  if (!draft.definition.has("battery")) {
    fields.object().fail(R"(this needs "battery")");
  }
}

DeedMaker readApproach(Fields& fields, const PlanningDomain& domain, const Draft& /*draft*/) {
  return approachDeed(readFactTests(fields.required("until").items(), domain));
}

DeedMaker readAttackDeed(Fields& fields, const PlanningDomain& /*domain*/, const Draft& draft) {
  const Value& event = fields.required("event");
  const bool discharges = fields.boolean("discharges", false);
  if (discharges) {
    requireBattery(fields, draft);
  }
  return attackDeed(draft.attackAnswering(event.name(), event).event, discharges);
}

DeedMaker readLoad(Fields& fields, const PlanningDomain& /*domain*/, const Draft& draft) {
  requireBattery(fields, draft);
  return loadDeed(fields.required("takes").duration());
}

DeedMaker readFetch(Fields& fields, const PlanningDomain& /*domain*/, const Draft& draft) {
  const Supply type = readSupplyType(fields.required("supply"));
  if (type == Supply::Battery) {
    requireBattery(fields, draft);
  }
  return fetchDeed(type);
}

DeedMaker readDeed(const Value& value, const PlanningDomain& domain, const Draft& draft) {
  const std::vector<DeedType> types{{"approach", readApproach},
                                    {"attack", readAttackDeed},
                                    {"load", readLoad},
                                    {"fetch", readFetch}};
  Fields fields{value};
  DeedMaker maker = lookUp(types, "deed", fields.required("type")).read(fields, domain, draft);
  fields.finish();
  return maker;
}

void readPlanner(const Value& value, Draft& draft) {
  Fields fields{value};
  auto domain = std::make_shared<PlanningDomain>(PlanningDomain{FactSensor::facts()});
  PlannerSettings planner{{domain}};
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
      planner.deeds.push_back(readDeed(action.required("do"), *domain, draft));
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
  draft.add<PlannerComponent>(planner);
}

void readBattery(const Value& value, Draft& draft) {
  draft.add<BatteryComponent>(value.integer(0, 1000));
}

void readSupply(const Value& value, Draft& draft) {
  Fields fields{value};
  const Supply type = readSupplyType(fields.required("type"));
  draft.add<SupplyComponent>(type, fields.required("amount").integer(1, 10'000));
  fields.finish();
}

TaskMaker readGoapTask(Fields& fields, int priority, const Draft& draft) {
  if (!draft.definition.has("planner")) {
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

TaskType goapTaskType() {
  return {"goap", 14, readGoapTask};
}

}  // namespace anabasis
