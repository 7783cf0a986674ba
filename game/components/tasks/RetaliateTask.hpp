#pragma once

#include "components/tasks/StandStillTask.hpp"

namespace anabasis {

class ProvokedComponent;

/// Stands its ground and triggers an attack event, while its creature is provoked and the target
/// is within range.
class RetaliateTask final : public StandStillTask {
 public:
  RetaliateTask(int priority, float range, const Name& event)
      : StandStillTask(priority, range, "threaten"), event_{event} {}

  Rejection whyNotAt(std::optional<float> distance) const override;
  Name getName() const override { return "retaliate"; }
  const AttackComponent* attack() const override;

  void create(TaskRunner& runner) override;
  void update() override;

 private:
  Event<AttackRequest> event_;
  ProvokedComponent* provoked_ = nullptr;
};

}  // namespace anabasis
