#pragma once

#include "entities/Appearance.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// Shows where an attack is going to land. `facing` is the attacker's, and `seconds` any clock.
void drawWindUp(Pen& pen, const Warning& warning, Facing facing, float seconds);

}  // namespace anabasis
