#pragma once

#include <optional>

#include "routes/following/ScriptPlanner.hpp"

namespace anabasis::routes {

/// For a hero who is off his route, in mid-air or where he cannot stay: input that gets him to a
/// floor. If he was knocked off course in a leap, finishing that leap is preferred.
std::optional<Script> findEscape(MoveGraph& graph, const HeroModel& hero,
                                 const std::optional<ScriptedLeap>& unfinished);

}  // namespace anabasis::routes
