#include "components/tasks/MovementTask.hpp"

#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr float arrivalTiles = 0.1F;
constexpr Ticks patience = ticksPerSecond;

}  // namespace

void MovementTask::create(TaskRunner& runner) {
  DefaultTask::create(runner);
  movement_ = &entity().get<PhysicsMovementComponent>();
}

void MovementTask::start() {
  DefaultTask::start();
  movement_->setTarget(target_, Pace::Walk);
  nearest_ = movement_->distanceTo(target_);
  gainedAt_ = entity().scene().time().now();
}

void MovementTask::update() {
  if (getStatus() != Status::Active) {
    return;
  }
  const GameTime& time = entity().scene().time();
  const float remaining = movement_->distanceTo(target_);
  if (remaining <= arrivalTiles) {
    end(Status::Finished);
  } else if (remaining < nearest_ - 0.01F) {
    nearest_ = remaining;
    gainedAt_ = time.now();
  } else if (movement_->isBlocked() || time.since(gainedAt_) > patience) {
    end(Status::Failed);
  }
}

void MovementTask::stop() {
  end(Status::Inactive);
}

void MovementTask::end(Status status) {
  movement_->stop();
  setStatus(status);
}

}  // namespace anabasis
