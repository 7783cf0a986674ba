#include "world/inspection/OtherTasks.hpp"

#include <fmt/format.h>

#include "components/behavior/BehaviorTreeTask.hpp"
#include "components/planning/GoapTask.hpp"
#include "components/tasks/AttackTask.hpp"
#include "components/tasks/ChaseTask.hpp"
#include "components/tasks/StandStillTask.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspection {
namespace {

/// Of the tasks that would have won had they applied, the one nearest to applying: one that was in
/// range, or else the next one up.
const CreatureTask* nextTaskUp(const AITaskComponent& brain) {
  const auto* winner = dynamic_cast<const CreatureTask*>(brain.currentTask());
  const auto remoteness = [](const CreatureTask& task) {
    return std::pair{task.rejection().cause == Rejection::Cause::OutOfRange,
                     task.nominalPriority()};
  };
  const CreatureTask* next = nullptr;
  for (const auto& candidate : brain.candidates()) {
    const auto* task = dynamic_cast<const CreatureTask*>(candidate.task.get());
    const bool matters =
        task != nullptr && (candidate.isBarred || task->rejection()) &&
        (winner == nullptr || task->nominalPriority() > winner->nominalPriority()) &&
        !(isA<AttackTask>(task) && task->attack() == nullptr);
    if (matters && (next == nullptr || remoteness(*task) < remoteness(*next))) {
      next = task;
    }
  }
  return next;
}

}  // namespace

const AttackComponent* attackOf(const PriorityTask& task) {
  const auto* own = dynamic_cast<const CreatureTask*>(&task);
  return own != nullptr ? own->attack() : nullptr;
}

std::string wordOutranked(const AITaskComponent& brain) {
  for (const auto& loser : brain.candidates()) {
    const PriorityTask* task = loser.task.get();
    const AttackComponent* attack = attackOf(*task);
    const bool couldFight = attack != nullptr ? !attack->isCoolingDown()
                                              : isA<BehaviorTreeTask>(task) || isA<GoapTask>(task);
    if (loser.priority >= 0 && task != brain.currentTask() && couldFight) {
      return fmt::format("{} ({}) is {}", task->getName().text(), loser.priority,
                         wordDefeat(loser, brain));
    }
  }
  return {};
}

std::string wordOtherTasks(const AITaskComponent& brain) {
  std::string outranked = wordOutranked(brain);
  const CreatureTask* next = nextTaskUp(brain);
  if (!outranked.empty() || next == nullptr) {
    return outranked;
  }
  std::string why = wordRejectionOf(*next, brain.entity());
  if (next->rejection().cause == Rejection::Cause::NoPlan ||
      next->rejection().cause == Rejection::Cause::NoTarget) {
    return why;
  }
  std::string intent = fmt::format("run its task {}", next->getName().text());
  if (next->attack() != nullptr) {
    intent = intentOf(*next->attack());
  } else if (isA<ChaseTask>(next) || isA<GoapTask>(next) || isA<StandStillTask>(next)) {
    intent = isA<ChaseTask>(next) ? "chase" : "notice the hero";
  }
  return fmt::format("cannot {}: {}", intent, why);
}

}  // namespace anabasis::inspection
