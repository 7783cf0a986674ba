#pragma once

#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// The parts that a tree's leaves work through and its conditions ask about.
std::vector<PartType> treeParts();

/// Also checks that the creature has all that the tree needs.
TaskMaker readBehaviorTreeTask(Fields& fields, int priority, const DefinitionBuilder& builder);

}  // namespace anabasis
