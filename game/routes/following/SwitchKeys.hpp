#pragma once

#include <optional>

#include "routes/model/FixtureTracker.hpp"
#include "routes/model/HeroModel.hpp"

// The keys that work a level's switches.

namespace anabasis::routes {

/// `input`, with the key added that pulls a lever or strikes a target which the hero is passing.
/// `soon` is where his feet will be when a thrust's point comes out.
InputFrame withSwitchKeys(InputFrame input, const HeroModel& hero, Vec2 soon);

/// For a hero who has come to a switch that he cannot work in passing: the keys that ram a wall, or
/// hold the mirror up to a beam. Nothing if he is not there yet, or it is another kind.
std::optional<InputFrame> keysAt(const Switch& wanted, const HeroModel& hero);

}  // namespace anabasis::routes
