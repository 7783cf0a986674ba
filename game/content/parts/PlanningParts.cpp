#include "content/parts/PlanningParts.hpp"

#include <fmt/format.h>

#include "components/behavior/MemoryComponent.hpp"
#include "components/planning/BatteryComponent.hpp"
#include "components/planning/GoapTask.hpp"
#include "content/Content.hpp"
#include "content/PlanReader.hpp"
#include "content/parts/CreatureTrees.hpp"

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

/// The vocabulary's facts, the creature's memories, and those that the planner defines by a test.
std::vector<FactType> readFacts(Fields& planner, const DefinitionBuilder& builder) {
  std::vector<FactType> facts = builder.content.vocabulary().facts;
  const auto add = [&facts](const Value& where, FactType fact) {
    if (std::ranges::count(facts, fact.name, &FactType::name) > 0) {
      where.fail(fmt::format(R"(the planner already has a fact called "{}")", fact.name));
    }
    facts.push_back(std::move(fact));
  };
  if (const auto* memory = builder.definition.find<MemorySettings>()) {
    for (const MemorySettings::Slot& slot : memory->slots) {
      add(*builder.definition.source.find("memory")->find(slot.name.text()),
          {std::string{slot.name.text()},
           [name = slot.name](const Entity& self, const FactSensor&) {
             return self.get<MemoryComponent>().find(name)->value;
           },
           slot.isBoolean});
    }
  }
  for (const Value& test : planner.members("facts")) {
    add(test, {std::string{test.keyName().text()},
               [when = readWhen(&test, builder)](const Entity& self, const FactSensor&) {
                 return when->holdsFor(self);
               }});
  }
  return facts;
}

ExecutorMaker readTreeExecutor(Fields& fields, const PlanningDomain& /*domain*/,
                               const DefinitionBuilder& builder) {
  return treeExecutor(readCreatureTree(fields.required("tree"), builder));
}

PlanActionType moveActionType(const std::string& leaf) {
  return {leaf, [leaf](Fields& fields, const PlanningDomain& /*domain*/,
                       const DefinitionBuilder& builder) {
            return treeExecutor(readMoveAsTree(leaf, fields, {"type"}, builder));
          }};
}

void readPlanner(const Value& value, DefinitionBuilder& builder) {
  Fields fields{value};
  const std::vector<FactType> facts = readFacts(fields, builder);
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
      {"planner", readPlanner, {"health", "attacks", "navigation"}, {}, {"attacks", "memory"}},
      {"supply", readSupply, {"health"}, {"movement", "hero"}},
  };
}

std::vector<PlanActionType> standardPlanActions() {
  return {
      {"approach", readApproach},  {"attack", readAttackExecutor}, {"load", readLoad},
      {"fetch", readFetch},        {"tree", readTreeExecutor},     moveActionType("gesture"),
      moveActionType("keepRange"), moveActionType("leap"),         moveActionType("summon"),
  };
}

TaskType goapTaskType() {
  return {"goap", 14, readGoapTask};
}

}  // namespace anabasis
