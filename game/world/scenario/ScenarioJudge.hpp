#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "world/scenario/ScenarioFile.hpp"

namespace anabasis {

/// Why a run failed its test.
struct ScenarioFailure {
  /// The pattern's place in its file, and what was wrong.
  DataError error;
  /// The lines of the trace that come nearest to the pattern, in the order of the trace.
  std::vector<std::string> lines;
  /// The tick of the nearest line, if there is one.
  std::optional<Ticks> tick;
  /// The creatures that the pattern or the nearest line names, but for the hero.
  std::set<std::string> creatures;
};

/// Reads one run's trace as it comes, and keeps only what it needs to judge it.
class ScenarioJudge {
 public:
  /// `test` must outlive the judge.
  explicit ScenarioJudge(const ScenarioTest& test);

  /// Takes whole lines.
  void read(std::string_view lines);
  /// The first "expect" that was not met, and each "never" or "count" that was not.
  std::vector<ScenarioFailure> failures() const;

 private:
  struct NearLine {
    /// The less, the nearer.
    int distance = 0;
    std::size_t number = 0;
    std::string text;
    Value fields;
  };
  struct Progress {
    /// Of the lines that have met it.
    std::multiset<Ticks> ticks;
    std::vector<NearLine> nearest;

    void consider(const NearLine& line, int distance);
  };

  void readLine(std::string_view text);
  static ScenarioFailure failureOf(const trace::Pattern& pattern, const Progress& progress,
                                   const std::string& cause);

  const ScenarioTest& test_;
  std::vector<Progress> expected_;
  std::vector<Progress> counted_;
  std::size_t linesRead_ = 0;
};

}  // namespace anabasis
