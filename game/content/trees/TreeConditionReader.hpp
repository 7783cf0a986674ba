#pragma once

#include "content/definition/TreeWords.hpp"

namespace anabasis {

/// "Core:Health" becomes "Health". The game has one module, so any prefix will do.
Value withoutModule(const Value& name);

/// Reads "componentPresent", "componentAbsent" and "values".
TreeCondition readTreeCondition(Fields& fields, const std::vector<TreeComponentType>& components);

}  // namespace anabasis
