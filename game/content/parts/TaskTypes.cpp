#include <algorithm>

#include "components/tasks/BoundedPlatformWanderTask.hpp"
#include "components/tasks/ChargeTask.hpp"
#include "components/tasks/ChaseTask.hpp"
#include "components/tasks/MeleeAttackTask.hpp"
#include "components/tasks/RangedAttackTask.hpp"
#include "components/tasks/RetaliateTask.hpp"
#include "content/definition/Vocabulary.hpp"
#include "content/parts/PlanningParts.hpp"
#include "content/parts/TreeParts.hpp"

namespace anabasis {
namespace {

template <class Type, class... Arguments>
TaskMaker makerOf(Arguments... arguments) {
  return [=] { return std::make_unique<Type>(arguments...); };
}

template <class Type>
TaskMaker readPlainTask(Fields& /*fields*/, int priority, const DefinitionBuilder& /*builder*/) {
  return makerOf<Type>(priority);
}

template <class Wander>
TaskMaker readWander(Fields& fields, int priority, const DefinitionBuilder& /*builder*/) {
  WanderSettings wander{priority};
  wander.radius = fields.number("radius", wander.radius, 0.0F, 100.0F);
  wander.pause = fields.duration("pause", wander.pause);
  return makerOf<Wander>(wander);
}

TaskMaker readRangedTask(Fields& fields, int priority, const DefinitionBuilder& builder) {
  const Value* event = fields.optional("event");
  const AttackSpec& attack =
      event != nullptr ? builder.attackAnswering(event->name(), *event)
                       : builder.attackAnswering(events::rangedAttack.name, fields.object());
  const ProjectileType projectile{
      fields.name("projectile", attack.projectile.empty() ? attack.name : attack.projectile)};
  return makerOf<RangedAttackTask>(priority, projectile, attack.event);
}

TaskMaker readChargeTask(Fields& fields, int priority, const DefinitionBuilder& builder) {
  const auto isCharge = [](const DefinitionBuilder::Attack& attack) {
    return attack.type == "charge" && attack.spec.follows.empty() &&
           attack.spec.bossPhase.value_or(0) == 0;
  };
  if (std::ranges::count_if(builder.attacks, isCharge) != 1) {
    fields.object().fail(R"(a charge task needs exactly one attack of the type "charge")");
  }
  return makerOf<ChargeTask>(priority);
}

TaskMaker readStandStill(Fields& fields, int priority, const DefinitionBuilder& /*builder*/) {
  return makerOf<StandStillTask>(priority, fields.number("range", 2.0F, 0.0F, 100.0F));
}

TaskMaker readRetaliate(Fields& fields, int priority, const DefinitionBuilder& builder) {
  const Value& event = fields.required("event");
  if (!builder.definition.has("provoked")) {
    fields.object().fail(R"(a retaliate task needs "provoked")");
  }
  const AttackSpec& attack = builder.attackAnswering(event.name(), event);
  return makerOf<RetaliateTask>(priority, attack.range, attack.event);
}

}  // namespace

std::vector<TaskType> standardTasks() {
  return {
      {"wander", 1, readWander<WanderTask>},
      {"platformWander", 1, readWander<PlatformWanderTask>},
      {"boundedPlatformWander", 1, readWander<BoundedPlatformWanderTask>},
      {"standStill", 5, readStandStill},
      {"behaviorTree", 5, readBehaviorTreeTask},
      {"chase", 10, readPlainTask<ChaseTask>},
      {"retaliate", 10, readRetaliate},
      {"ranged", 12, readRangedTask},
      goapTaskType(),
      {"melee", 15, readPlainTask<MeleeAttackTask>},
      {"charge", 16, readChargeTask},
      moveTaskType("keepRange", 11),
      moveTaskType("attack", 17),
      moveTaskType("leap", 18),
      moveTaskType("summon", 19),
  };
}

}  // namespace anabasis
