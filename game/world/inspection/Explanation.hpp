#pragma once

#include <string>

#include "entities/Entity.hpp"

namespace anabasis::inspection {

/// One plain sentence, without a full stop, on what a creature did on the latest tick and what held
/// it back: "Wants to stomp; waiting for AIToken.Attack.Melee, held by skeleton-2 and skeleton-5".
/// Empty for an entity that has no tasks. Call it between ticks.
std::string explain(const Entity& creature);

}  // namespace anabasis::inspection
