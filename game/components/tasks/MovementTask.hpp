#pragma once

#include "ai/tasks/DefaultTask.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"

namespace anabasis {

/// Goes to a point. It is Finished on arrival, and Failed when it can get no nearer.
class MovementTask final : public DefaultTask {
 public:
  explicit MovementTask(Vec2 target = {}) : target_(target) {}

  /// Sets the target for the next start().
  void setTarget(Vec2 target) { target_ = target; }

  void create(TaskRunner& runner) override;
  void start() override;
  void update() override;
  void stop() override;

 private:
  void end(Status status);

  PhysicsMovementComponent* movement_ = nullptr;
  Vec2 target_;
  float nearest_ = 0.0F;
  Ticks gainedAt_ = 0;
};

}  // namespace anabasis
