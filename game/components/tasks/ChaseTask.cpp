#include "components/tasks/ChaseTask.hpp"

namespace anabasis {

Rejection ChaseTask::whyNotAt(std::optional<float> distance) const {
  const SightSettings& sight = perception().settings();
  const float range = getStatus() == Status::Active ? sight.giveUp : sight.view;
  const Rejection far = whyBeyond(range, distance);
  return far ? far : perception().whyCannotSee();
}

void ChaseTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::chaseStart);
}

}  // namespace anabasis
