#include "fuzz/targets/FuzzTargets.hpp"

#include <stdexcept>

#include "ai/goap/Planner.hpp"
#include "content/LevelFiles.hpp"
#include "content/LevelReader.hpp"
#include "content/PlanReader.hpp"
#include "content/tiled/TiledXml.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Json.hpp"
#include "support/Scenario.hpp"
#include "support/Soundness.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/run/Run.hpp"
#include "world/scenario/ScenarioJudge.hpp"
#include "world/trace/Trace.hpp"

namespace anabasis {
namespace {

constexpr Ticks fuzzedTicks = 150;

void demand(bool holds, const std::string& breach) {
  if (!holds) {
    throw std::logic_error(breach);
  }
}

void playAtRandom(const Content& content, const Level& level) {
  Simulation simulation{content, level, {.respawns = true}};
  RandomPlayer player{level.spawns.size()};
  for (Ticks tick = 0; tick < fuzzedTicks; ++tick) {
    simulation.tick(player.next());
    const std::string breach =
        findNonFinite(simulation.scene()) + findLeakedToken(simulation.scene());
    demand(breach.empty(), breach);
    if (tick % 10 == 0) {
      simulation.view();
    }
  }
}

/// Two of the kind, beside the hero and a skeleton, in a room with something of everything.
Level roomWith(const Content& content, const std::shared_ptr<const Definition>& kind) {
  static const Value room = parseJson(R"({"format": 1, "map": [
    "#..................#",
    "#..................#",
    "#...........====...#",
    "#..................#",
    "#.b.m..s@.......^..#",
    "##################.#"]})",
                                      "room");
  Level level = readLevel("room", room, content);
  level.spawns.push_back({"near", kind, {10.0F, 1.0F}});
  level.spawns.push_back({"far", kind, {14.0F, 4.0F}});
  return level;
}

std::shared_ptr<const Definition> looseKind(const Content& content, const std::string& text) {
  const Value file = parseJson(text, "fuzzed.json");
  return content.readLooseDefinition(file.find("hero") != nullptr ? "hero" : "fuzzed", file);
}

/// The game's content, with one file added or replaced.
Content contentWith(const std::string& path, const std::string& bytes) {
  static const TemporaryFolder folder;
  const std::filesystem::path overlay = std::filesystem::path{path}.stem();
  folder.write(overlay / path, bytes);
  return Content{ContentFiles::shipped(folder.path() / overlay)};
}

void fuzzLevel(const std::string& bytes) {
  playAtRandom(shippedContent(),
               readLevel("fuzzed", parseJson(bytes, "fuzzed.json"), shippedContent()));
}

void fuzzTiledMap(const std::string& bytes) {
  static const TemporaryFolder empty;
  std::vector<std::filesystem::path> linked;
  const Value level = levelFromTiled(parseTiledFile(bytes, "fuzzed"), empty.path() / "fuzzed",
                                     PaintedSpawns::Listed, linked);
  playAtRandom(shippedContent(), readLevel("fuzzed", level, shippedContent()));
}

/// Plays a map that uses a tileset and a template, with `bytes` in the place of `file`.
void fuzzLinkedFile(const char* file, const std::string& bytes) {
  static const TemporaryFolder folder;
  folder.write("tileset",
               R"({"tileproperties": {"0": {"terrain": "rock"}, "2": {"kind": "hound"}}})");
  folder.write("template", R"({"object": {"type": "urn"}})");
  folder.write(file, bytes);
  const std::string map = folder.write("map.tmx", R"(
    <map width="6" height="4" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tileset"/>
      <layer height="1" offsety="48"><data encoding="csv">1,1,1,1,1,1</data></layer>
      <objectgroup><object type="hero" x="16" y="48"/><object gid="3" x="40" y="48"/>
        <object template="template" x="48" y="16"/></objectgroup></map>)");
  playAtRandom(shippedContent(), shippedContent().loadLevel(map));
}

void fuzzTileset(const std::string& bytes) {
  fuzzLinkedFile("tileset", bytes);
}

void fuzzTemplate(const std::string& bytes) {
  fuzzLinkedFile("template", bytes);
}

void fuzzCreature(const std::string& bytes) {
  const Content& content = shippedContent();
  const std::shared_ptr<const Definition> kind = looseKind(content, bytes);
  // A level refuses these before anything is spawned.
  if (!kind->isAbstract && kind->references.empty()) {
    Level level = roomWith(content, kind);
    if (kind->has("hero")) {
      level.spawns.resize(level.spawns.size() - 2);
      level.spawns.front().definition = kind;
    }
    playAtRandom(content, level);
  }
}

void fuzzTree(const std::string& bytes) {
  // Reading all the content is slow, so it is left to what has passed by itself.
  static TreeShelf shelf{shippedContent().files()};
  readTree("fuzzed", parseJson(bytes, "fuzzed.behavior", Dialect::Behavior),
           shippedContent().vocabulary(), shelf);
  const Content content = contentWith("behaviors/fuzzed.behavior", bytes);
  const std::string thinks =
      R"(, "tasks": [{"type": "behaviorTree", "priority": 5, "tree": "fuzzed"}]})";
  try {
    playAtRandom(
        content,
        roomWith(content, looseKind(content, R"({"format": 1, "inherits": "spartos")" + thinks)));
  } catch (const DataError&) {
    // Its leaves need parts that a Spartos lacks.
    playAtRandom(
        content,
        roomWith(content, looseKind(content, R"({"format": 1, "inherits": "shade")" + thinks)));
  }
}

void fuzzTokens(const std::string& bytes) {
  readTokenRules(parseJson(bytes, "melee.json"), shippedContent().vocabulary());
  const Content content = contentWith("tokens/melee.json", bytes);
  playAtRandom(content, roomWith(content, content.definitions().at("spartos")));
}

void fuzzPlan(const std::string& bytes) {
  const PlanningProblem problem = readPlanningProblem(parseJson(bytes, "plan.json"));
  Planner planner{problem.domain, 2000};
  const PlanResult& result = planner.plan(problem.start);
  demand(result.cost >= 0.0, "a plan's cost is negative or not a number");
}

void fuzzScenarios(const std::string& bytes) {
  static const TemporaryFolder empty;
  for (const ScenarioTest& test :
       readScenarios(parseJson(bytes, "scenarios.json"), empty.path(), shippedContent())) {
    Simulation simulation{shippedContent(), test.level, test.plan.settings};
    ScenarioJudge judge{test};
    for (Ticks tick = 0; tick < fuzzedTicks; ++tick) {
      simulation.tick(test.plan.inputs.at(tick));
      judge.read(trace::events(simulation));
    }
    judge.failures();
  }
}

void replay(Recording plan) {
  // The real levels are slow to load, and a recording may name any file as its level.
  static const Content content = [] {
    static const TemporaryFolder folder;
    folder.write("campaign.json", R"({"format": 1, "levels": ["base", "skies"]})");
    for (const char* level : {"levels/base.json", "levels/skies.json"}) {
      folder.write(level, R"({"format": 1, "map": ["..........", "s.K*@1?o.E", "##########"]})");
    }
    return Content{ContentFiles::shipped(folder.path())};
  }();
  plan.level = "base";
  Run run{content, plan};
  for (Ticks tick = 0; tick < fuzzedTicks; ++tick) {
    run.enterNextLevel();
    run.tick(plan.inputs.at(tick));
  }
  run.simulation().view();
  const SavedGame left = run.savedGame();
  try {
    demand(toJson(readSavedGame(parseJson(toJson(left), "save"))) == toJson(left),
           "the save changed");
  } catch (const DataError& error) {
    demand(false, std::string{"the game wrote a save that it refuses: "} + error.what());
  }
}

/// The files that the game writes for a player: a recording, or with no "inputs", a save.
void fuzzPlayerFile(const std::string& bytes) {
  const Value file = parseJson(bytes, "player.json");
  if (file.find("inputs") != nullptr) {
    replay(readRecording(file));
    return;
  }
  Recording plan = campaignFrom(readSavedGame(file));
  RandomPlayer player{plan.settings.seed};
  for (Ticks tick = 0; tick < fuzzedTicks; ++tick) {
    plan.inputs.hold(tick, player.next());
  }
  replay(plan);
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
  static const std::map<std::string, FuzzTarget> targets{
      {"level", fuzzLevel},       {"creature", fuzzCreature},  {"tree", fuzzTree},
      {"tokens", fuzzTokens},     {"plan", fuzzPlan},          {"player", fuzzPlayerFile},
      {"tmx", fuzzTiledMap},      {"tmj", fuzzTiledMap},       {"tileset", fuzzTileset},
      {"template", fuzzTemplate}, {"scenarios", fuzzScenarios}};
  return targets;
}

}  // namespace anabasis
