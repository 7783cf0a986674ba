#pragma once

#include <string>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis::inspection {

template <class Type>
bool isA(const PriorityTask* task) {
  return dynamic_cast<const Type*>(task) != nullptr;
}

/// Null unless it asks for one attack.
const AttackComponent* attackOf(const PriorityTask& task);

/// A task that applied and could have led to an attack, but lost. Empty if there is none.
std::string wordOutranked(const AITaskComponent& brain);
/// That or, failing that, what holds back the higher task that is nearest to applying.
std::string wordOtherTasks(const AITaskComponent& brain);

}  // namespace anabasis::inspection
