#pragma once

#include <string>

#include "world/Simulation.hpp"

/// The trace: one JSON object a line. Each function returns whole lines.
namespace anabasis::trace {

/// What happened on the latest tick.
std::string events(const Simulation& simulation);
/// A "state" line for each creature, stamped with the tick that is about to run.
std::string states(const Simulation& simulation);
/// The last line. A run that is not over has timed out.
std::string end(const Simulation& simulation);

}  // namespace anabasis::trace
