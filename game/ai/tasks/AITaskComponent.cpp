#include "ai/tasks/AITaskComponent.hpp"

#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

AITaskComponent& AITaskComponent::addTask(std::unique_ptr<PriorityTask> task) {
  if (created_) {
    task->create(*this);
  }
  candidates_.push_back({std::move(task)});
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
  for (Candidate& candidate : candidates_) {
    candidate.priority = candidate.task->getPriority();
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
  if (current_ != nullptr) {
    current_->addTo(hash);
  }
}

}  // namespace anabasis
