#pragma once

#include <vector>

#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

class AttackerComponent;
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

  /// The form that the charge takes now.
  ChargeComponent& charge() const;

  /// One for each phase of a boss fight in which it differs.
  std::vector<ChargeComponent*> forms_;
  const AttackerComponent* attacker_ = nullptr;
};

}  // namespace anabasis
