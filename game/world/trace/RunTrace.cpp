#include "world/trace/RunTrace.hpp"

#include <fmt/format.h>

#include "data/Json.hpp"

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
  return line(run.ticks() - 1,
              fmt::format(R"("level","level":{},"ticks":{},"damage":{},"deaths":{},"secrets":{})",
                          quoteJson(run.simulation().level().id), tally.ticks, tally.damage,
                          tally.deaths, tally.secretsFound));
}

std::string end(const Run& run) {
  return end(run.ticks(), run.outcome(), run.deaths(), run.simulation().hash());
}

}  // namespace anabasis::trace
