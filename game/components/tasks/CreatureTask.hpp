#pragma once

#include "ai/tasks/DefaultTask.hpp"
#include "ai/tasks/PriorityTask.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "components/tasks/PerceptionComponent.hpp"
#include "components/tasks/TaskEvents.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

/// A priority task of a creature that sees and moves. Stopping it stops the creature.
class CreatureTask : public DefaultTask, public PriorityTask {
 public:
  void create(TaskRunner& runner) override {
    DefaultTask::create(runner);
    perception_ = &entity().get<PerceptionComponent>();
    movement_ = &entity().get<PhysicsMovementComponent>();
  }

  void stop() override {
    DefaultTask::stop();
    movement_->stop();
  }

 protected:
  explicit CreatureTask(int priority) : priority_(priority) {}

  int priorityIf(bool applies) const { return applies ? priority_ : notApplicable; }
  const PerceptionComponent& perception() const { return *perception_; }
  PhysicsMovementComponent& movement() const { return *movement_; }

  /// Runs, or flies, at the target.
  void pursue() const {
    const float lift = movement_->settings().flies ? movement_->settings().altitude : 0.0F;
    movement_->setTarget(perception_->target()->position() + Vec2{0.0F, lift}, Pace::Run);
  }

 private:
  int priority_;
  const PerceptionComponent* perception_ = nullptr;
  PhysicsMovementComponent* movement_ = nullptr;
};

}  // namespace anabasis
