#include "components/tasks/StandStillTask.hpp"

namespace anabasis {

Rejection StandStillTask::whyNotAt(std::optional<float> distance) const {
  const Rejection far = whyBeyond(range_, distance);
  return far ? far : perception().whyCannotSee();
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
