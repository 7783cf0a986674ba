#include "components/tasks/AttackTask.hpp"

#include "ai/tokens/TokenCondition.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis {

void AttackTask::create(TaskRunner& runner) {
  CreatureTask::create(runner);
  attack_ = findAttack(entity(), event_);
  range_ = attack_ != nullptr ? attack_->spec().range : unarmedRange;
}

Name AttackTask::getName() const {
  const bool named = attack_ != nullptr && !attack_->spec().taskName.empty();
  return named ? attack_->spec().taskName : defaultName_;
}

void AttackTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::standStart, {attack_ != nullptr ? "threaten" : "rear"});
}

void AttackTask::update() {
  const Entity& target = *perception().target();
  if (perception().hasLineOfSight() &&
      fairZoneAround(target.centre()).contains(entity().centre())) {
    movement().standFacing(target.position());
  } else {
    pursue();
  }
  request(target.id());
}

}  // namespace anabasis
