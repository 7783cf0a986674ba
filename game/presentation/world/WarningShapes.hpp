#pragma once

#include <vector>

#include "entities/Appearance.hpp"

namespace anabasis {

/// The curve that bounds a blow's box on the side it is struck towards, from top to bottom, or at
/// `reach` of the way out to it.
std::vector<Vec2> sweepOf(const Warning& blow, Facing facing, float reach = 1.0F);

/// The end of a gaze's cone, from its left to its right, or the same curve at `reach` of its
/// length.
std::vector<Vec2> frontOf(const Warning& gaze, float reach = 1.0F);

}  // namespace anabasis
