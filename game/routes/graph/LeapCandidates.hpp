#pragma once

// The leaps that are worth trying, plainest first.

#include <vector>

#include "routes/graph/Leap.hpp"

namespace anabasis::routes {

/// False if `aim` is too high or too far for any leap.
bool isInLeapRange(const Spot& from, const Spot& aim, const HeroMoves& moves, int airJumps);

/// The leaps to try from a standing start to `aim`. With air jumps, only the leaps that use one.
std::vector<Leap> leapsBetween(const Spot& from, const Spot& aim, const LevelModel& level,
                               int airJumps);

/// The leaps that can take a hero who stands at `from` through a box. If he has air jumps, only
/// those that use one, and if he may glide, only glides.
std::vector<Leap> leapsThrough(const Spot& from, const HeroModel& hero, const Box& box);

/// The leaps that the hero can still try, in mid-air or on a floor that is no use.
std::vector<Leap> lastResorts(const HeroModel& hero);

}  // namespace anabasis::routes
