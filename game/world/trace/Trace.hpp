#pragma once

#include <string>

#include "world/simulation/Simulation.hpp"

/// The trace: one JSON object a line. Each function returns whole lines.
namespace anabasis::trace {

/// `event` is the value of "event" and whatever follows it, as JSON.
std::string line(Ticks tick, const std::string& event);

/// What happened on the latest tick. `began` is the tick of the trace on which the level began.
std::string events(const Simulation& simulation, Ticks began = 0);
/// A "state" line for each creature, stamped with the tick that is about to run. If it `explains`,
/// the line of each that has tasks ends with "why": the sentence of inspection::explain().
std::string states(const Simulation& simulation, Ticks began = 0, bool explains = false);
/// The last line. A run that is not over has timed out.
std::string end(const Simulation& simulation);
std::string end(Ticks tick, Outcome outcome, int deaths, std::uint64_t hash);

}  // namespace anabasis::trace
