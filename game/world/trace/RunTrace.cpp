#include "world/trace/RunTrace.hpp"

#include "world/trace/detail/Lines.hpp"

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
  return levelLine(run.ticks() - 1, run.simulation().level().id, run.levelTally());
}

std::string levelLine(Ticks tick, const std::string& level, const Tally& tally) {
  return startLine(tick, "level")
      .text("level", level)
      .integer("ticks", tally.ticks)
      .integer("damage", tally.damage)
      .integer("deaths", tally.deaths)
      .integer("secrets", tally.secretsFound)
      .finish();
}

std::string lull(const Run& run, const Lull& ended) {
  return lullLine(run.ticks() - 1, ended);
}

std::string lullLine(Ticks tick, const Lull& ended) {
  return startLine(tick, "lull")
      .fixed("seconds", toSeconds(ended.length), 1)
      .fixed("x", ended.from.x, 1)
      .fixed("y", ended.from.y, 1)
      .finish();
}

std::string end(const Run& run) {
  return end(run.ticks(), run.outcome(), run.deaths(), run.simulation().hash());
}

}  // namespace anabasis::trace
