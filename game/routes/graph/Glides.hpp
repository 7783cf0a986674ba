#pragma once

#include <vector>

#include "routes/graph/Landings.hpp"
#include "routes/graph/Leap.hpp"

// The glides that are worth trying. They begin at the end of a floor, or in an updraught.

namespace anabasis::routes {

/// A spot on each floor that a glide from there might reach.
std::vector<SpotId> glideAimsFrom(const Spot& from, const LevelModel& level, Spots& spots,
                                  Landings& landings);

/// The glides to try from a standing start to `aim`, plainest first.
std::vector<Leap> glidesBetween(const Spot& from, const Spot& aim, const LevelModel& level);

}  // namespace anabasis::routes
