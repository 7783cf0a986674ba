#pragma once

#include <string>

#include "content/Level.hpp"

namespace anabasis::inspection {

/// A point in the terms of the level's file: "x 12.5, y 3.0 · row 4, column 13 · hall". x and y are
/// a spawn's. The row and column are those of the "map", counted from 1 at its top left, and the
/// last is the id of the room, if there is one.
std::string wordWhereabouts(Vec2 point, const Level& level);

}  // namespace anabasis::inspection
