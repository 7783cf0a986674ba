#pragma once

#include "ai/tasks/DefaultTask.hpp"
#include "ai/tasks/PriorityTask.hpp"
#include "components/TaskEvents.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "components/tasks/Pursuit.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

class AttackComponent;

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

  /// The priority that the task has whenever it applies.
  int nominalPriority() const { return priority_; }
  /// Why the task did not apply when it was last asked.
  Rejection rejection() const { return rejection_; }
  /// The attack that the task asks for, if there is just one.
  virtual const AttackComponent* attack() const { return nullptr; }
  /// Why it would not apply if the target were at `distance`, and all else as it is. No distance
  /// means no target. A task that heeds the distance overrides this, and has getPriority() return
  /// priorityHere(). For any other, this is its latest answer.
  virtual Rejection whyNotAt(std::optional<float> /*distance*/) const { return rejection_; }
  int priorityAt(float distance) const { return whyNotAt(distance) ? notApplicable : priority_; }

  [[deprecated("use rejection")]] Rejection holdup() const { return rejection(); }

 protected:
  explicit CreatureTask(int priority) : priority_(priority) {}

  int priorityIf(bool applies) const {
    return priorityUnless(Rejection::unless(applies, Rejection::Cause::Unstated));
  }
  /// Like priorityIf(), but an explanation can then name the reason.
  int priorityUnless(Rejection rejection) const {
    rejection_ = rejection;
    return rejection ? notApplicable : priority_;
  }
  /// The answer of whyNotAt() for where the target really is.
  int priorityHere() const { return priorityUnless(whyNotAt(perception_->targetDistance())); }
  const PerceptionComponent& perception() const { return *perception_; }
  PhysicsMovementComponent& movement() const { return *movement_; }

  /// Runs, or flies, at the target.
  void pursue() const { pursueTarget(entity()); }

 private:
  int priority_;
  /// Only for inspection: no decision reads it.
  mutable Rejection rejection_;
  const PerceptionComponent* perception_ = nullptr;
  PhysicsMovementComponent* movement_ = nullptr;
};

}  // namespace anabasis
