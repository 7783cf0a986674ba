#include "components/tasks/StandStillTask.hpp"

namespace anabasis {

int StandStillTask::getPriority() const {
  return priorityUnless(perception().whyOutOfRange(range_));
}

void StandStillTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::standStart, pose_);
}

void StandStillTask::update() {
  movement().standFacing(perception().target()->position());
}

void StandStillTask::stop() {
  CreatureTask::stop();
  entity().events().trigger(events::standStop);
}

}  // namespace anabasis
