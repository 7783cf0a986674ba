#include "components/tasks/ChaseTask.hpp"

namespace anabasis {

int ChaseTask::getPriority() const {
  const SightSettings& sight = perception().settings();
  const float range = getStatus() == Status::Active ? sight.giveUp : sight.view;
  return priorityUnless(perception().whyNotInView(range));
}

void ChaseTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::chaseStart);
}

}  // namespace anabasis
