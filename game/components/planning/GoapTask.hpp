#pragma once

#include "components/planning/PlannerComponent.hpp"
#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

/// Carries out its creature's plan. With no plan it does not apply, and a lower task takes over
/// until there is one again.
class GoapTask final : public CreatureTask {
 public:
  explicit GoapTask(int priority) : CreatureTask(priority) {}

  int getPriority() const override { return priorityUnless(planner_->whyNoPlan()); }
  Name getName() const override { return "goap"; }

  void create(TaskRunner& runner) override {
    CreatureTask::create(runner);
    planner_ = &entity().get<PlannerComponent>();
  }
  void start() override {
    CreatureTask::start();
    entity().events().trigger(events::chaseStart);
  }
  void update() override { planner_->act(); }
  void stop() override {
    planner_->halt();
    CreatureTask::stop();
  }

 private:
  PlannerComponent* planner_ = nullptr;
};

}  // namespace anabasis
