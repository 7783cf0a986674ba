#include "components/tasks/WanderTask.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

void WanderTask::create(TaskRunner& runner) {
  CreatureTask::create(runner);
  walking_.create(runner);
  waiting_.create(runner);
  createdAt_ = entity().scene().time().now();
}

void WanderTask::start() {
  CreatureTask::start();
  home_ = chooseHome();
  entity().events().trigger(events::wanderStart);
  // After another task the creature pauses first. Otherwise one that has just lost sight of the
  // hero would step back into view, chase out of it, and so twitch on the spot.
  if (entity().scene().time().since(createdAt_) <= 1) {
    walk();
  } else {
    pause();
  }
}

void WanderTask::update() {
  step_->update();
  if (step_->getStatus() == Status::Active) {
    return;
  }
  step_->stop();
  if (step_ == &walking_) {
    pause();
  } else {
    walk();
  }
}

void WanderTask::stop() {
  step_->stop();
  CreatureTask::stop();
}

void WanderTask::walk() {
  Random& random = entity().scene().random();
  const Vec2 offset{random.between(-1.0F, 1.0F), random.between(-0.4F, 0.4F)};
  walking_.setTarget(reachable(home_ + offset * settings_.radius));
  step_ = &walking_;
  step_->start();
}

void WanderTask::pause() {
  waiting_.setDuration(
      entity().scene().random().between(settings_.pause / 2, settings_.pause * 3 / 2));
  step_ = &waiting_;
  step_->start();
}

}  // namespace anabasis
