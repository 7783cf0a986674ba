#pragma once

#include <string>

#include "components/Holdup.hpp"
#include "entities/Entity.hpp"

namespace anabasis::inspection {

/// Why a creature got no token of this tag: the condition that it failed, a theft, or who has them.
std::string wordTokenHoldup(Holdup::Cause cause, const Entity& creature, const Name& tag);

}  // namespace anabasis::inspection
