#include "components/tasks/ChaseTask.hpp"

namespace anabasis {

Rejection ChaseTask::whyNotAt(std::optional<float> distance) const {
  const float range = perception().noticeRange(getStatus() == Status::Active);
  const Rejection far = whyBeyond(range, distance);
  return far ? far : perception().whyCannotSee();
}

void ChaseTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::chaseStart);
}

}  // namespace anabasis
