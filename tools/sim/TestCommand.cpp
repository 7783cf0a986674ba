#include "TestCommand.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include "TracedRun.hpp"
#include "data/Json.hpp"
#include "world/Check.hpp"
#include "world/inspection/Explanation.hpp"
#include "world/scenario/ScenarioJudge.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> scenarioFilesAt(const fs::path& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) {
    return {path};
  }
  std::vector<fs::path> files;
  for (const std::string& name : ContentFiles{{path}}.namesIn("")) {
    // The levels and inputs that its tests name may lie there too.
    if (const fs::path file = path / (name + ".json"); kindOfFile(file) == FileKind::Scenarios) {
      files.push_back(file);
    }
  }
  if (files.empty()) {
    throw DataError{Place::wholeFile(path.string()), R"(no .json file in this folder has "tests")"};
  }
  return files;
}

/// Replays the run to the failure's moment, and says what its creatures were doing then. If it
/// names none, those are the level's first few.
void explainFailure(const ScenarioFailure& failure, const Level& level, const Recording& played,
                    const Content& content) {
  constexpr int mostCreatures = 3;
  Run run{content, level, played.settings};
  const Ticks ticks = std::min(failure.tick.value_or(longestRun) + 1, played.ticks.value_or(0));
  for (Ticks tick = 0; tick < ticks; ++tick) {
    run.tick(played.inputs.at(tick));
  }
  int shown = 0;
  for (const Entity* entity : run.simulation().scene().entities()) {
    const std::string id{entity->label().text()};
    const std::string why = failure.creatures.empty() || failure.creatures.contains(id)
                                ? inspection::explain(*entity)
                                : "";
    if (!why.empty() && shown++ < mostCreatures) {
      std::cout << fmt::format("    {} on tick {}: {}\n", id, ticks - 1, why);
    }
  }
}

/// It stops at the first seed that fails.
bool runScenario(const ScenarioTest& test, const Content& content) {
  for (const std::uint64_t seed : test.seeds) {
    Recording plan = test.plan;
    plan.settings.seed = seed;
    Run run{content, test.level, plan.settings};
    ScenarioJudge judge{test};
    const Recording played = playAndTrace(
        run, content, plan, test.bot, {.sample = test.sample, .explain = true, .lulls = test.lulls},
        [&judge](const std::string& lines) { judge.read(lines); });
    const std::vector<ScenarioFailure> failures = judge.failures();
    if (failures.empty()) {
      continue;
    }
    std::cout << fmt::format("FAIL {} (seed {})\n", test.name, seed);
    for (const ScenarioFailure& failure : failures) {
      std::cout << "  " << failure.error.what() << '\n';
      for (const std::string& line : failure.lines) {
        std::cout << "    " << line << '\n';
      }
      explainFailure(failure, test.level, played, content);
    }
    return false;
  }
  std::cout << "ok   " << test.name << '\n';
  return true;
}

}  // namespace

bool runScenarios(const std::vector<fs::path>& paths, const Content& content) {
  std::vector<ScenarioTest> tests;
  Faults faults;
  for (const fs::path& path : paths) {
    faults.attempt([&] {
      for (const fs::path& file : scenarioFilesAt(path)) {
        faults.attempt([&] {
          std::ranges::move(
              readScenarios(readJsonFile(file), fs::absolute(file).parent_path(), content),
              std::back_inserter(tests));
        });
      }
    });
  }
  faults.throwIfAny();
  const auto passed = std::ranges::count_if(
      tests, [&](const ScenarioTest& test) { return runScenario(test, content); });
  std::cout << fmt::format("{} passed, {} failed\n", passed, std::ssize(tests) - passed);
  return passed == std::ssize(tests);
}

}  // namespace anabasis
