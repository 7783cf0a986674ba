#include "components/tasks/TaskRanges.hpp"

#include <algorithm>
#include <limits>

#include "components/tasks/AttackTask.hpp"

namespace anabasis {
namespace {

using Candidate = AITaskComponent::Candidate;

constexpr float beyondAnyReach = std::numeric_limits<float>::max();

const CreatureTask* asCreatureTask(const Candidate& candidate) {
  return dynamic_cast<const CreatureTask*>(candidate.task.get());
}

/// The distance past which the task does not apply, or `beyondAnyReach`.
float reachOf(const Candidate& candidate) {
  const CreatureTask* task = asCreatureTask(candidate);
  const Rejection far = task != nullptr ? task->whyNotAt(beyondAnyReach) : Rejection{};
  return far.cause == Rejection::Cause::OutOfRange ? far.range : beyondAnyReach;
}

bool attacks(const Candidate& candidate) {
  const CreatureTask* task = asCreatureTask(candidate);
  return dynamic_cast<const AttackTask*>(task) != nullptr ||
         (task != nullptr && task->attack() != nullptr);
}

const Candidate* winnerAt(float distance, const AITaskComponent& brain) {
  return brain.choose([distance](const Candidate& candidate) {
    const CreatureTask* task = asCreatureTask(candidate);
    return task != nullptr && !candidate.isBarred ? task->priorityAt(distance) : candidate.priority;
  });
}

}  // namespace

std::vector<TaskRange> attackRangesFirst(const AITaskComponent& brain) {
  std::vector<TaskRange> ranges;
  std::vector<float> edges;
  for (const Candidate& candidate : brain.candidates()) {
    ranges.push_back({&candidate, attacks(candidate)});
    edges.push_back(reachOf(candidate));
  }
  std::ranges::stable_sort(ranges, {}, [](const TaskRange& range) {
    return std::pair{!range.attacks, range.attacks ? reachOf(*range.candidate) : 0.0F};
  });
  std::erase(edges, beyondAnyReach);
  std::ranges::sort(edges);

  // The winner can change only where some task's reach ends.
  float from = 0.0F;
  for (const float edge : edges) {
    const auto winner = std::ranges::find(ranges, winnerAt(edge, brain), &TaskRange::candidate);
    if (winner != ranges.end() && winner->attacks) {
      winner->from = winner->to ? winner->from : from;
      winner->to = edge;
    }
    from = edge;
  }
  // What wins beyond every reach, such as a charge that is under way, has no band to draw.
  if (const auto rest =
          std::ranges::find(ranges, winnerAt(beyondAnyReach, brain), &TaskRange::candidate);
      rest != ranges.end()) {
    *rest = {rest->candidate};
  }
  return ranges;
}

float bandStartOf(const PriorityTask& task, float reach, const AITaskComponent& brain) {
  float start = 0.0F;
  for (const Candidate& other : brain.candidates()) {
    const float edge = reachOf(other);
    const Candidate* winner = edge < reach ? winnerAt(edge, brain) : nullptr;
    if (winner != nullptr && winner->task.get() != &task) {
      start = std::max(start, edge);
    }
  }
  return start;
}

}  // namespace anabasis
