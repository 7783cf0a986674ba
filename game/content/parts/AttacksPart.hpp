#pragma once

#include "content/definition/DefinitionBuilder.hpp"

namespace anabasis {

/// Reads "attacks": an object that holds each attack under its name.
void readAttacks(const Value& attacks, DefinitionBuilder& builder);

}  // namespace anabasis
