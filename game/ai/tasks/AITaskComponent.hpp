#pragma once

#include <memory>
#include <vector>

#include "ai/tasks/PriorityTask.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// A creature's only decision-maker. Each tick it asks every task for its priority, and runs the
/// highest. A tie goes to the task that was added first.
class AITaskComponent final : public Component, public TaskRunner {
 public:
  struct Candidate {
    std::unique_ptr<PriorityTask> task;
    /// What the task's getPriority() returned on the latest tick.
    int priority = PriorityTask::notApplicable;
  };

  AITaskComponent() : Component{Phase::Decisions} {}

  AITaskComponent& addTask(std::unique_ptr<PriorityTask> task);

  /// The running task. Null when every priority is negative.
  const PriorityTask* currentTask() const { return current_; }
  const std::vector<Candidate>& candidates() const { return candidates_; }
  /// The candidate that would win if each had the priority `priorityOf(candidate)`, or null.
  template <class PriorityOf>
  const Candidate* choose(PriorityOf priorityOf) const {
    const Candidate* best = nullptr;
    int highest = PriorityTask::notApplicable;
    for (const Candidate& candidate : candidates_) {
      if (const int priority = priorityOf(candidate); priority > highest) {
        best = &candidate;
        highest = priority;
      }
    }
    return best;
  }

  Entity& getEntity() const override { return entity(); }
  void create() override;
  void update(Phase phase) override;
  void dispose() override { switchTo(nullptr); }
  void addTo(StateHash& hash) const override;

 private:
  void switchTo(const Candidate* next);

  std::vector<Candidate> candidates_;
  PriorityTask* current_ = nullptr;
  bool created_ = false;
  bool alive_ = true;
};

}  // namespace anabasis
