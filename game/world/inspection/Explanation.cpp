#include "world/inspection/Explanation.hpp"

#include <fmt/format.h>

#include "components/behavior/BehaviorTreeTask.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/combat/ShieldComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/planning/GoapTask.hpp"
#include "components/tasks/AttackTask.hpp"
#include "components/tasks/ChaseTask.hpp"
#include "components/tasks/Pursuit.hpp"
#include "components/tasks/StandStillTask.hpp"
#include "components/tasks/WanderTask.hpp"
#include "world/inspection/OtherTasks.hpp"
#include "world/inspection/TreeReport.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspection {
namespace {

std::string withRejection(const std::string& doing, const std::string& rejection) {
  return rejection.empty() ? doing : doing + "; " + rejection;
}

std::string wordRunningAttack(const AttackComponent& attack) {
  const std::string left = formatTime(attack.durationOf(attack.phase()) - attack.ticksInPhase());
  const bool hasToken = attack.entity().get<AITokenHolder>().hasToken();
  switch (attack.phase()) {
    case AttackPhase::Claim:
      return withRejection(
          (attack.isFollowUp() ? "Between the blows of a combo, about to " : "Squaring up to ") +
              intentOf(attack),
          hasToken ? fmt::format("holds {}, which is not yet locked", attack.spec().tag.text())
                   : "");
    case AttackPhase::Windup:
      return fmt::format("Winding up to {}; strikes in {}", intentOf(attack), left);
    case AttackPhase::Strike:
      return fmt::format("Striking with its {}", attack.spec().name.text());
    default:
      return fmt::format("Recovering from its {} for {}", attack.spec().name.text(), left);
  }
}

std::string wordRefusedAttack(const AttackComponent& attack, const AITaskComponent& brain) {
  std::string rejection = word(attack.refusal(), brain.entity(), &attack);
  // A task does not look at its cooldown, so it keeps the others out meanwhile.
  if (attack.refusal().cause == Rejection::Cause::CoolingDown) {
    const std::string outranked = wordOutranked(brain);
    rejection += outranked.empty() ? "" : ", and " + outranked;
  }
  return withRejection("Wants to " + intentOf(attack), rejection);
}

std::string wordHalt(const Entity& creature) {
  const auto& movement = creature.get<PhysicsMovementComponent>();
  if (isCrossing(creature)) {
    return ", round to his other side";
  }
  if (movement.hasPost() && movement.post().rank > 1) {
    return fmt::format(", but waiting behind {} others on his {}", movement.post().rank,
                       movement.post().side == Facing::Left ? "left" : "right");
  }
  if (movement.isQueued()) {
    return ", but queued behind another creature";
  }
  if (movement.obstacle() == Obstacle::None) {
    return {};
  }
  return movement.obstacle() == Obstacle::Wall ? ", but stopped by a wall"
                                               : ", but stopped at a ledge";
}

/// Describes the leaf that the tree reached, and the last thing that failed on the way there.
std::string wordTree(const TreeReport& tree, const Entity& creature) {
  std::string leaf;
  std::string rejection;
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const NodeReport& node = tree.nodes[index];
    const bool isLeaf = index + 1 == tree.nodes.size() || tree.nodes[index + 1].depth <= node.depth;
    if (!node.why.empty()) {
      rejection = node.why;
    } else if (isLeaf && node.result == NodeResult::Running) {
      return withRejection(fmt::format("Running {} in its tree{}", node.name, wordHalt(creature)),
                           rejection);
    } else if (isLeaf && node.result != NodeResult::NotTicked) {
      leaf = node.name;
    }
  }
  return withRejection(leaf.empty() ? "Finds nothing to run in its tree"
                                    : fmt::format("Has just ended {} in its tree", leaf),
                       rejection);
}

std::string wordPlan(const PlannerComponent& planner) {
  std::vector<std::string_view> steps;
  for (const std::size_t step : planner.plan()) {
    steps.push_back(planner.domain().actions[step].name.text());
  }
  const Entity& creature = planner.entity();
  return withRejection(
      fmt::format("Following its plan ({}){}", fmt::join(steps, ", then "), wordHalt(creature)),
      planner.attempts().size() > 1 ? word({Rejection::Cause::NoPlan}, creature) : "");
}

std::string wordActivity(const PriorityTask* task, const Entity& creature) {
  if (task == nullptr) {
    return "Idle";
  }
  if (isA<WanderTask>(task)) {
    return "Wandering";
  }
  if (isA<ChaseTask>(task)) {
    return "Chasing the hero" + wordHalt(creature);
  }
  if (isA<StandStillTask>(task) || isA<AttackTask>(task)) {
    return isCrossing(creature) ? "Going round to the hero's other side" : "Facing the hero";
  }
  return fmt::format("Running its task {}", task->getName().text());
}

std::string wordTask(const AITaskComponent& brain) {
  const Entity& creature = brain.entity();
  const PriorityTask* task = brain.currentTask();
  if (const auto tree = isA<BehaviorTreeTask>(task) ? inspectTree(creature) : std::nullopt) {
    return wordTree(*tree, creature);
  }
  if (isA<GoapTask>(task)) {
    return wordPlan(creature.get<PlannerComponent>());
  }
  const std::string rejection = wordOtherTasks(brain);
  if (task == nullptr && rejection.empty()) {
    return "Has not chosen a task yet";
  }
  const bool isUnarmed = isA<AttackTask>(task) && attackOf(*task) == nullptr;
  return withRejection(wordActivity(task, creature) + (isUnarmed ? ", with no melee attack" : ""),
                       rejection);
}

/// Describes the attack that runs or was refused. Empty if there is none.
std::string wordAttacks(const AttackerComponent& attacker, const AITaskComponent& brain) {
  if (attacker.isStaggered()) {
    return "Staggered for " + formatTime(attacker.staggerLeft());
  }
  if (attacker.running() != nullptr) {
    return wordRunningAttack(*attacker.running());
  }
  for (const AttackComponent* attack : attacker.attacks()) {
    if (wasRequested(*attack) && attack->refusal() && attack->suitsBossPhase()) {
      const bool wasBusy = attack->refusal().cause == Rejection::Cause::Busy;
      return wasBusy ? "Has just ended an attack" : wordRefusedAttack(*attack, brain);
    }
  }
  return {};
}

}  // namespace

std::string explain(const Entity& creature) {
  const auto* brain = creature.find<AITaskComponent>();
  if (brain == nullptr) {
    return {};
  }
  if (const auto* health = creature.find<HealthComponent>();
      health != nullptr && !health->isAlive()) {
    return "Dead";
  }
  if (const auto* boss = creature.find<BossComponent>(); boss != nullptr && boss->isHeld()) {
    if (boss->stage() == BossStage::Interlude) {
      return fmt::format("Beginning phase {} of its fight", boss->phase() + 1);
    }
    return boss->stage() == BossStage::Entrance ? "Making its entrance"
                                                : "Waiting for its fight to begin";
  }
  const auto* attacker = creature.find<AttackerComponent>();
  const std::string attacking = attacker != nullptr ? wordAttacks(*attacker, *brain) : "";
  const auto* shield = creature.find<ShieldComponent>();
  return withRejection(attacking.empty() ? wordTask(*brain) : attacking,
                       shield != nullptr && shield->isBroken() ? "its shield is broken" : "");
}

}  // namespace anabasis::inspection
