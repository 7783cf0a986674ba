#pragma once

#include <memory>
#include <string_view>

#include "ai/behavior/BehaviorTree.hpp"
#include "content/definition/DefinitionBuilder.hpp"
#include "data/Fields.hpp"
#include "entities/EntityCondition.hpp"

namespace anabasis {

// Reads the trees and tests that a creature's file names or holds, and checks that the creature has
// all that they need.

/// `tree` is the name of a file in behaviors/, or a node written in place.
std::shared_ptr<const BehaviorTree> readCreatureTree(const Value& tree,
                                                     const DefinitionBuilder& builder);
/// A tree of one leaf, which takes the keys of `fields` that are not in `ownKeys`, and waits out
/// their "cooldown".
std::shared_ptr<const BehaviorTree> readMoveAsTree(const std::string& leaf, Fields& fields,
                                                   std::initializer_list<std::string_view> ownKeys,
                                                   const DefinitionBuilder& builder);
/// A test, or a list of tests that must all hold. Null for null.
std::shared_ptr<const EntityCondition> readWhen(const Value* when,
                                                const DefinitionBuilder& builder);

}  // namespace anabasis
