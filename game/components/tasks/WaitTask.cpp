#include "components/tasks/WaitTask.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

void WaitTask::start() {
  DefaultTask::start();
  endsAt_ = entity().scene().time().now() + duration_;
}

void WaitTask::update() {
  if (entity().scene().time().reached(endsAt_)) {
    setStatus(Status::Finished);
  }
}

}  // namespace anabasis
