#pragma once

#include "support/Scenario.hpp"

namespace anabasis {

/// Two of every shipped creature around the hero, on ledges and among supplies.
Layout everyKind(std::uint64_t seed);

}  // namespace anabasis
