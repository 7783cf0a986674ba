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

/// Whether a blow reaches behind the attacker whose feet are at `foot`, or is all overhead. The
/// curve of sweepOf() would then leave some of it unmarked.
bool reachesAround(const Warning& blow, Facing facing, Vec2 foot);

/// A blow's whole box with its top corners rounded, clockwise from the left end of its bottom, or
/// the same at `scale` of its size.
std::vector<Vec2> borderOf(const Warning& blow, float scale = 1.0F);

/// The sides and top of borderOf(), from behind the attacker to before it.
std::vector<Vec2> archOf(const Warning& blow, Facing facing, float scale = 1.0F);

/// The way that the end of a sweeping beam has still to go, round the corner if it climbs a wall.
/// Empty if the beam does not sweep.
std::vector<Vec2> trackOf(const Warning& beam);

/// Where an attacker usually stands: amid its wave, or at the back of its blow.
Vec2 usualFootOf(const Warning& warning, Facing facing);

}  // namespace anabasis
