#pragma once

#include "entities/Appearance.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// Shows an attack landing. `facing` is the attacker's. It flickers as `seconds` runs, and is
/// steady if that stands still.
void drawStrike(Pen& pen, const Warning& warning, Facing facing, float seconds);

/// The same for an attacker whose feet are at `foot`, which tells a blow that reaches behind or
/// overhead.
void drawStrikeFrom(Pen& pen, const Warning& warning, Facing facing, Vec2 foot, float seconds);

}  // namespace anabasis
