#pragma once

#include "entities/Appearance.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// Shows where an attack is going to land. `facing` is the attacker's, and `seconds` any clock.
void drawWindUp(Pen& pen, const Warning& warning, Facing facing, float seconds);

/// The same for an attacker whose feet are at `foot`, which tells a wave that runs one way, and a
/// blow that reaches behind or overhead.
void drawWindUpFrom(Pen& pen, const Warning& warning, Facing facing, Vec2 foot, float seconds);

/// Shows the ground that a sweeping beam has still to cross. Nothing for any other warning.
void drawSweep(Pen& pen, const Warning& warning, float seconds);

}  // namespace anabasis
