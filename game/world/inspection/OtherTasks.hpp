#pragma once

#include <string>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis::inspection {

template <class Type>
bool isA(const PriorityTask* task) {
  return dynamic_cast<const Type*>(task) != nullptr;
}

/// The attack that a task requests. Null unless it requests exactly one.
const AttackComponent* attackOf(const PriorityTask& task);

/// Describes a task that applied and could have led to an attack, but lost. Empty if there is none.
std::string wordOutranked(const AITaskComponent& brain);
/// wordOutranked() or, if that is empty, what holds back the higher task that is nearest to
/// applying.
std::string wordOtherTasks(const AITaskComponent& brain);

}  // namespace anabasis::inspection
