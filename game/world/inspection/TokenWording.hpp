#pragma once

#include <string>

#include "components/Rejection.hpp"
#include "entities/Entity.hpp"

namespace anabasis::inspection {

/// Why a creature got no token of this tag: the condition that it failed, a theft, or who has them.
std::string wordTokenRejection(Rejection::Cause cause, const Entity& creature, const Name& tag);

[[deprecated("use wordTokenRejection")]] inline std::string wordTokenHoldup(Rejection::Cause cause,
                                                                            const Entity& creature,
                                                                            const Name& tag) {
  return wordTokenRejection(cause, creature, tag);
}

}  // namespace anabasis::inspection
