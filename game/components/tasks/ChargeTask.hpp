#pragma once

#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

class ChargeComponent;

/// Applies while a charge runs, or when one is ready and the target is within its range. Unlike
/// other attack tasks it must look at readiness: it outranks them all, so a creature whose charge
/// was refused would otherwise stand frozen.
class ChargeTask final : public CreatureTask {
 public:
  explicit ChargeTask(int priority = 16) : CreatureTask(priority) {}

  int getPriority() const override { return priorityHere(); }
  Rejection whyNotAt(std::optional<float> distance) const override;
  Name getName() const override { return "charge"; }
  const AttackComponent* attack() const override;

  void create(TaskRunner& runner) override;
  void start() override;
  void update() override;

 private:
  void chargeIfReady();

  ChargeComponent* charge_ = nullptr;
};

}  // namespace anabasis
