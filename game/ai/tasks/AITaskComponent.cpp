#include "ai/tasks/AITaskComponent.hpp"

#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

AITaskComponent& AITaskComponent::addTask(std::unique_ptr<PriorityTask> task,
                                          std::shared_ptr<const EntityCondition> when) {
  if (created_) {
    task->create(*this);
  }
  candidates_.push_back({.task = std::move(task), .when = std::move(when)});
  return *this;
}

void AITaskComponent::create() {
  created_ = true;
  for (const Candidate& candidate : candidates_) {
    candidate.task->create(*this);
  }
  entity().events().on(events::died, [this] {
    alive_ = false;
    switchTo(nullptr);
  });
}

void AITaskComponent::update(Phase /*phase*/) {
  if (!alive_) {
    return;
  }
  if (suspended_) {
    switchTo(nullptr);
    return;
  }
  for (Candidate& candidate : candidates_) {
    candidate.isBarred = candidate.when && !candidate.when->holdsFor(entity());
    candidate.priority =
        candidate.isBarred ? PriorityTask::notApplicable : candidate.task->getPriority();
  }
  switchTo(choose([](const Candidate& candidate) { return candidate.priority; }));
  if (current_ != nullptr) {
    current_->update();
  }
}

void AITaskComponent::switchTo(const Candidate* next) {
  PriorityTask* task = next != nullptr ? next->task.get() : nullptr;
  if (task == current_) {
    return;
  }
  if (current_ != nullptr) {
    current_->stop();
  }
  current_ = task;
  if (task == nullptr) {
    scene().record(journal::TaskChanged{entity().label(), {}, PriorityTask::notApplicable});
    return;
  }
  scene().record(journal::TaskChanged{entity().label(), task->getName(), next->priority});
  task->start();
}

void AITaskComponent::addTo(StateHash& hash) const {
  hash.add(current_ != nullptr ? current_->getName() : Name{});
  // A task that is not running may still be keeping a cooldown.
  for (const Candidate& candidate : candidates_) {
    candidate.task->addTo(hash);
  }
}

}  // namespace anabasis
