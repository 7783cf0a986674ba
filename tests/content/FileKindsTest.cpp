#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ai/goap/Planner.hpp"
#include "content/PlanReader.hpp"
#include "data/Json.hpp"
#include "support/SavedByPeople.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/run/Recording.hpp"
#include "world/trace/Trace.hpp"

namespace anabasis {
namespace {

constexpr const char* skirmish =
    R"({"format": 1, "name": "Ἅιδης", "map": ["", "", "  @ s", "############"],
  "spawns": [{"kind": "Spartos", "x": 6, "y": 1}]})";

/// What a file means is what happens in a fight that uses it.
auto fightWith(const std::string& path) {
  return [path](const std::string& text) {
    const TemporaryFolder folder;
    folder.write("levels/skirmish.json", skirmish);
    folder.write(path, text);
    const Content content{ContentFiles::shipped(folder.path())};
    Simulation simulation{content, content.loadLevel("skirmish"), {}};
    std::string happened = simulation.level().name;
    while (simulation.ticks() < 300) {
      simulation.tick({});
      happened += trace::events(simulation);
    }
    return happened + trace::end(simulation);
  };
}

std::string fuzzSeed(const std::string& path) {
  return readWholeFile(ANABASIS_SOURCE_DIR "/tests/fuzz/seeds/" + path);
}

}  // namespace

TEST(AsPeopleSaveIt, ALevelLoads) {
  expectToLoadAsPeopleSaveIt(skirmish, "spawns", fightWith("levels/skirmish.json"));
}

TEST(AsPeopleSaveIt, ACreatureLoads) {
  expectToLoadAsPeopleSaveIt(
      R"({"format": 1, "inherits": "Walker", "title": "Σπαρτός", "figure": "spartos",
    "size": [1, 2], "health": 45, "attacks": {"jab": {"type": "melee", "damage": 7, "range": 5, "windup": 1, "cooldown": 1}}})",
      "health", fightWith("creatures/spartos.json"));
}

TEST(AsPeopleSaveIt, ATreeLoads) {
  expectToLoadAsPeopleSaveIt(
      R"({"sequence": [{"lookAround": {"time": 1}}, {"log": {"message": "ἰού"}}]})", "sequence",
      fightWith("behaviors/spartos.behavior"));
}

TEST(AsPeopleSaveIt, ATokenFileLoads) {
  expectToLoadAsPeopleSaveIt(fuzzSeed("tokens/conditions.json"), "cooldown",
                             fightWith("tokens/melee.json"));
}

TEST(AsPeopleSaveIt, APlanLoads) {
  expectToLoadAsPeopleSaveIt(fuzzSeed("plan/laser.json"), "actions", [](const std::string& text) {
    const PlanningProblem problem = readPlanningProblem(parseJson(text, "plan.json"));
    Planner planner{problem.domain, 1000};
    const PlanResult& result = planner.plan(problem.start);
    return fmt::format("{} for {}", fmt::join(result.steps, ","), result.cost);
  });
}

TEST(AsPeopleSaveIt, AnInputFileLoads) {
  expectToLoadAsPeopleSaveIt(
      fuzzSeed("player/recording.json"), "inputs",
      [](const std::string& text) { return toJson(readRecording(parseJson(text, "input.json"))); });
}

TEST(AsPeopleSaveIt, ASaveLoads) {
  expectToLoadAsPeopleSaveIt(
      readWholeFile(ANABASIS_SOURCE_DIR "/tests/world/saves/format-1.json"), "checkpoint",
      [](const std::string& text) { return toJson(readSavedGame(parseJson(text, "save.json"))); });
}

}  // namespace anabasis
