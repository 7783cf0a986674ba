#pragma once

#include "entities/Appearance.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// Shows an attack landing. `facing` is the attacker's. It flickers as `seconds` runs, and is
/// steady if that stands still.
void drawStrike(Pen& pen, const Warning& warning, Facing facing, float seconds);

}  // namespace anabasis
