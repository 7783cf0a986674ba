#pragma once

#include "components/tasks/AttackTask.hpp"

namespace anabasis {

/// Triggers meleeAttack with the target on every tick.
class MeleeAttackTask final : public AttackTask {
 public:
  explicit MeleeAttackTask(int priority = 15)
      : AttackTask(priority, events::meleeAttack.name, "melee") {}

 private:
  void request(EntityId target) override {
    entity().events().trigger(events::meleeAttack, {target});
  }
};

}  // namespace anabasis
