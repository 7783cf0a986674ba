#pragma once

#include "components/combat/AttackComponent.hpp"
#include "world/inspection/PlanReport.hpp"
#include "world/inspection/TreeReport.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis::inspection {

struct TaskReport {
  Name name;
  /// The task's priority on the latest tick. Negative if it did not apply.
  int priority = -1;
  bool isRunning = false;
  /// Why the task did not apply, or what outranked it. Empty for the winner.
  std::string why;
};

struct AttackReport {
  Name name;
  Name tag;
  /// In tiles.
  float range = 0.0F;
  AttackPhase phase = AttackPhase::Idle;
  /// `ticksInPhase` and `phaseLasts` are 0 while the attack is idle.
  Ticks ticksInPhase = 0;
  Ticks phaseLasts = 0;
  bool isAimLocked = false;
  Ticks cooldownLeft = 0;
  Ticks cooldown = 0;
  /// Why the attack is not running, if it was requested on the latest tick.
  std::string why;
};

/// A creature's AI state after the latest tick.
struct CreatureReport {
  EntityId id;
  Name label;
  Name kind;
  /// What the creature did on the latest tick, from explain().
  std::string sentence;
  int health = 0;
  int maxHealth = 0;
  /// In tiles, as the creature's tasks measured it. None while the hero is dead.
  std::optional<float> distanceToHero;
  /// The creature's tasks, in the order that settles ties.
  std::vector<TaskReport> tasks;
  /// The creature's attacks. For a boss, those of its present phase.
  std::vector<AttackReport> attacks;
  std::optional<TreeReport> tree;
  std::optional<PlanReport> plan;
  /// Its memories, and then its boss phase, shield and allies, for those that it has.
  std::vector<FactReport> state;
};

/// "idle", "claim", "wind-up", "strike" or "recovery".
std::string_view nameOf(AttackPhase phase);

/// Everything that has tasks, in the order it entered. The pointers last until the next tick.
std::vector<const Entity*> creatures(const Simulation& simulation);
/// The creature whose body is nearest to the point, if one is within `slack` tiles of it.
EntityId creatureNear(const Simulation& simulation, Vec2 point, float slack);
[[deprecated("use creatureNear")]] inline EntityId creatureAt(const Simulation& simulation,
                                                              Vec2 point) {
  return creatureNear(simulation, point, 0.5F);
}

/// The report on a creature. None if it has left, or has no tasks.
std::optional<CreatureReport> inspect(const Simulation& simulation, EntityId creature);

}  // namespace anabasis::inspection
