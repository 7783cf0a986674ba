#pragma once

#include <optional>
#include <string>

#include "world/simulation/Simulation.hpp"
#include "world/trace/LullWatch.hpp"

/// The one writer of each line of the trace, given plain values.
namespace anabasis::trace {

std::string entryLine(Ticks tick, const journal::Entry& entry);
/// An empty `why` is left out.
std::string stateLine(Ticks tick, const Name& entity, const Name& kind, Vec2 foot,
                      std::optional<int> health, const std::string& why);
std::string levelLine(Ticks tick, const std::string& level, const Tally& tally);
std::string lullLine(Ticks tick, const Lull& ended);

}  // namespace anabasis::trace
