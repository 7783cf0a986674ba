#pragma once

#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// The definition parts that add the components which a tree's leaves and conditions use.
std::vector<PartType> treeParts();

/// Reads a behaviour tree task, and checks that the creature has all that the tree needs.
TaskMaker readBehaviorTreeTask(Fields& fields, int priority, const DefinitionBuilder& builder);

/// A leaf as a task: a tree of that one leaf, which yields.
TaskType moveTaskType(const std::string& leaf, int defaultPriority);

}  // namespace anabasis
