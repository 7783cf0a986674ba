#include "components/tasks/RangedAttackTask.hpp"

#include <string>

namespace anabasis {

RangedAttackTask::RangedAttackTask(int priority, const ProjectileType& projectile,
                                   const Name& event)
    : AttackTask(priority, event, "ranged"),
      projectile_(projectile),
      startEvent_{Name{std::string{event.text()} + "Start"}} {}

void RangedAttackTask::start() {
  AttackTask::start();
  entity().events().trigger(startEvent_);
}

void RangedAttackTask::request(EntityId target) {
  entity().events().trigger(Event<RangedAttackRequest>{event()}, {target, projectile_});
}

}  // namespace anabasis
