#include "components/tasks/AttackTask.hpp"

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
  if (perception().whyNoFairShot()) {
    pursue();
  } else {
    movement().standFacing(target.position());
  }
  request(target.id());
}

}  // namespace anabasis
