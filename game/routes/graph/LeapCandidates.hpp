#pragma once

// The leaps that are worth trying, plainest first.

#include <vector>

#include "routes/graph/Leap.hpp"

namespace anabasis::routes {

/// From a standing start to `aim`. With air jumps, only the leaps that use one.
std::vector<Leap> leapsBetween(const Spot& from, const Spot& aim, const LevelModel& level,
                               int airJumps);

/// Those that can take a hero who stands at `from` through a box. His air jumps count as above.
std::vector<Leap> leapsThrough(const Spot& from, const HeroModel& hero, const Box& box);

/// What he can still do, in mid-air or on a floor that is no use.
std::vector<Leap> lastResorts(const HeroModel& hero);

}  // namespace anabasis::routes
