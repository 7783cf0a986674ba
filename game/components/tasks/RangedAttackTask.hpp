#pragma once

#include "components/tasks/AttackTask.hpp"

namespace anabasis {

/// Triggers its event with the target and a projectile type on every tick. When it starts, it
/// triggers the same name with "Start" on the end.
class RangedAttackTask final : public AttackTask {
 public:
  RangedAttackTask(int priority, const ProjectileType& projectile,
                   const Name& event = events::rangedAttack.name);

  void start() override;

 private:
  void request(EntityId target) override;

  ProjectileType projectile_;
  Event<> startEvent_;
};

}  // namespace anabasis
