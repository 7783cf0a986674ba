#pragma once

#include "content/Draft.hpp"

namespace anabasis {

/// Reads "attacks": an object that holds each attack under its name.
void readAttacks(const Value& attacks, Draft& draft);

}  // namespace anabasis
