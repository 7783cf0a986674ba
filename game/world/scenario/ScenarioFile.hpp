#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/Content.hpp"
#include "world/run/BotStyle.hpp"
#include "world/run/Recording.hpp"
#include "world/trace/TracePattern.hpp"

namespace anabasis {

/// One test of a scenario file: a run, and what its trace must and must not hold.
struct ScenarioTest {
  struct Expected {
    trace::Pattern pattern;
    /// It must come exactly this many ticks after the one before it in the list.
    std::optional<Ticks> after;
  };
  /// "never" is a count of none.
  struct Counted {
    trace::Pattern pattern;
    int times = 0;
  };

  std::string name;
  Level level;
  /// Its own level and seed are not used.
  Recording plan;
  std::vector<std::uint64_t> seeds;
  std::optional<BotStyle> bot;
  /// As `run` takes them with --sample and --lulls.
  Ticks sample = 0;
  int lulls = 0;
  std::vector<Expected> expected;
  std::vector<Counted> counted;
};

/// Reads every test and its level, and reports all their faults. The files that it names are looked
/// for in `folder`.
std::vector<ScenarioTest> readScenarios(const Value& file, const std::filesystem::path& folder,
                                        const Content& content);

}  // namespace anabasis
