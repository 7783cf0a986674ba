#pragma once

#include <optional>
#include <vector>

#include "ai/tasks/AITaskComponent.hpp"

namespace anabasis {

/// The distances of the target at which a task would win, if all else stayed as it is.
struct TaskRange {
  const AITaskComponent::Candidate* candidate = nullptr;
  /// It attacks, within a limited reach. No other task is given distances.
  bool attacks = false;
  /// It wins over `from`, up to `to`. There is no `to` if it would win nowhere.
  float from = 0.0F;
  std::optional<float> to;
};

/// One for each of the creature's tasks: those that attack, shortest reach first, and then the
/// rest. It asks the tasks and their AITaskComponent, so it cannot disagree with them.
std::vector<TaskRange> attackRangesFirst(const AITaskComponent& brain);

/// The distance within which some other task would win over this one, or 0.
float bandStartOf(const PriorityTask& task, float reach, const AITaskComponent& brain);

}  // namespace anabasis
