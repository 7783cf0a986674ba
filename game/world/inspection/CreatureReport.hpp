#pragma once

#include "components/combat/AttackComponent.hpp"
#include "world/inspection/PlanReport.hpp"
#include "world/inspection/TreeReport.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis::inspection {

struct TaskReport {
  Name name;
  /// Its answer on the latest tick. Negative if it did not apply.
  int priority = -1;
  bool isRunning = false;
  /// Why it did not apply, or what outranked it. Empty for the winner.
  std::string why;
};

struct AttackReport {
  Name name;
  Name tag;
  /// In tiles.
  float range = 0.0F;
  AttackPhase phase = AttackPhase::Idle;
  /// Both are 0 while it is idle.
  Ticks ticksInPhase = 0;
  Ticks phaseLasts = 0;
  bool isAimLocked = false;
  Ticks cooldownLeft = 0;
  Ticks cooldown = 0;
  /// If it was asked for on the latest tick and is not running, why.
  std::string why;
};

/// A creature's mind as the latest tick left it.
struct CreatureReport {
  EntityId id;
  Name label;
  Name kind;
  /// See explain().
  std::string sentence;
  int health = 0;
  int maxHealth = 0;
  /// In tiles, as its tasks measured it. None while the hero is dead.
  std::optional<float> distanceToHero;
  /// In the order that settles ties.
  std::vector<TaskReport> tasks;
  /// Of a boss, those of its present phase.
  std::vector<AttackReport> attacks;
  std::optional<TreeReport> tree;
  std::optional<PlanReport> plan;
};

/// "idle", "claim", "wind-up", "strike" or "recovery".
std::string_view nameOf(AttackPhase phase);

/// Everything that has tasks, in the order it entered. The pointers last until the next tick.
std::vector<const Entity*> creatures(const Simulation& simulation);
/// The creature whose body is nearest to the point, if one is within half a tile of it.
EntityId creatureAt(const Simulation& simulation, Vec2 point);

/// None if it has left, or has no tasks.
std::optional<CreatureReport> inspect(const Simulation& simulation, EntityId creature);

}  // namespace anabasis::inspection
