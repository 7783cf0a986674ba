#pragma once

#include "content/definition/TreeWords.hpp"
#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// "Core:Health" becomes "Health". The game has one module, so any prefix will do.
Value withoutModule(const Value& name);

/// Reads "componentPresent", "componentAbsent" and "values".
TreeCondition readTreeCondition(Fields& fields, const std::vector<TreeComponentType>& components);

/// The same, and notes the memories that it names.
TreeCondition readTreeCondition(Fields& fields, const std::vector<TreeComponentType>& components,
                                TreeNeeds& needs);

/// What a test can name: the vocabulary's components, and then its other parts.
std::vector<TreeComponentType> testableComponents(const Vocabulary& vocabulary);

}  // namespace anabasis
