#include "components/tasks/StandStillTask.hpp"

namespace anabasis {

int StandStillTask::getPriority() const {
  return priorityUnless(perception().checkRange(range_));
}

void StandStillTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::standStart, stance_);
}

void StandStillTask::update() {
  movement().standFacing(perception().target()->position());
}

void StandStillTask::stop() {
  CreatureTask::stop();
  entity().events().trigger(events::standStop);
}

}  // namespace anabasis
