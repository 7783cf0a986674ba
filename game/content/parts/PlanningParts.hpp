#pragma once

#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// "battery", "planner" and "supply".
std::vector<PartType> planningParts();
TaskType goapTaskType();

}  // namespace anabasis
