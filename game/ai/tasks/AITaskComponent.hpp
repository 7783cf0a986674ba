#pragma once

#include <memory>
#include <vector>

#include "ai/tasks/PriorityTask.hpp"
#include "entities/Component.hpp"
#include "entities/EntityCondition.hpp"

namespace anabasis {

/// A creature's only decision-maker. Each tick it asks every task for its priority, and runs the
/// highest. A tie goes to the task that was added first.
class AITaskComponent final : public Component, public TaskRunner {
 public:
  struct Candidate {
    std::unique_ptr<PriorityTask> task;
    /// What the task's getPriority() returned on the latest tick.
    int priority = PriorityTask::notApplicable;
    /// If set, the task does not apply unless this holds.
    std::shared_ptr<const EntityCondition> when;
    /// `when` did not hold on the latest tick, so the task was not asked.
    bool isBarred = false;
  };

  AITaskComponent() : Component{Phase::Decisions} {}

  AITaskComponent& addTask(std::unique_ptr<PriorityTask> task) {
    return addTask(std::move(task), nullptr);
  }
  AITaskComponent& addTask(std::unique_ptr<PriorityTask> task,
                           std::shared_ptr<const EntityCondition> when);
  /// While it is suspended, no task runs.
  void setSuspended(bool suspended) { suspended_ = suspended; }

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
  bool suspended_ = false;
};

}  // namespace anabasis
