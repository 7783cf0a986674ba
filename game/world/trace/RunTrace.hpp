#pragma once

#include <string>

#include "world/run/Run.hpp"
#include "world/trace/LullWatch.hpp"
#include "world/trace/Trace.hpp"

/// The trace of a Run, whose ticks count on from one level to the next.
namespace anabasis::trace {

/// In the campaign, a level's last tick ends with its level() line.
std::string events(const Run& run);
std::string states(const Run& run, bool explains = false);
/// A "level" line: the time, damage, deaths and secrets of the current level so far.
std::string level(const Run& run);
/// A "lull" line, for one that has just ended.
std::string lull(const Run& run, const Lull& ended);
std::string end(const Run& run);

}  // namespace anabasis::trace
