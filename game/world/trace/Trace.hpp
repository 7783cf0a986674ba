#pragma once

#include <string>
#include <string_view>

#include "data/JsonWriter.hpp"
#include "world/simulation/Simulation.hpp"

/// The trace: one JSON object a line. A function that returns a string returns whole lines.
namespace anabasis::trace {

/// A line with its "tick" and "event", to which the caller adds the rest.
JsonLine startLine(Ticks tick, std::string_view event);
/// `event` is the value of "event" and whatever follows it, as JSON.
[[deprecated("use startLine")]] inline std::string line(Ticks tick, const std::string& event) {
  return R"({"tick":)" + std::to_string(tick) + R"(,"event":)" + event + "}\n";
}

/// What happened on the latest tick. `began` is the tick of the trace on which the level began.
std::string events(const Simulation& simulation, Ticks began = 0);
/// A "state" line for each creature, stamped with the tick that is about to run. If it `explains`,
/// the line of each that has tasks ends with "why": the sentence of inspection::explain().
std::string states(const Simulation& simulation, Ticks began = 0, bool explains = false);
/// The last line. A run that is not over has timed out.
std::string end(const Simulation& simulation);
std::string end(Ticks tick, Outcome outcome, int deaths, std::uint64_t hash);

}  // namespace anabasis::trace
