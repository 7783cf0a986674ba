#include "world/trace/RunTrace.hpp"

namespace anabasis::trace {

std::string events(const Run& run) {
  std::string lines = events(run.simulation(), run.levelBeganAt());
  if (run.isCampaign() && run.levelIsFinished()) {
    lines += level(run);
  }
  return lines;
}

std::string states(const Run& run, bool explains) {
  return states(run.simulation(), run.levelBeganAt(), explains);
}

std::string level(const Run& run) {
  const Tally tally = run.levelTally();
  return startLine(run.ticks() - 1, "level")
      .text("level", run.simulation().level().id)
      .integer("ticks", tally.ticks)
      .integer("damage", tally.damage)
      .integer("deaths", tally.deaths)
      .integer("secrets", tally.secretsFound)
      .finish();
}

std::string lull(const Run& run, const Lull& ended) {
  return startLine(run.ticks() - 1, "lull")
      .fixed("seconds", toSeconds(ended.length), 1)
      .fixed("x", ended.from.x, 1)
      .fixed("y", ended.from.y, 1)
      .finish();
}

std::string end(const Run& run) {
  return end(run.ticks(), run.outcome(), run.deaths(), run.simulation().hash());
}

}  // namespace anabasis::trace
