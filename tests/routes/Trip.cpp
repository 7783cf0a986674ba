#include "Trip.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/LevelReader.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

Progress progressWithSandals(bool has) {
  Progress progress;
  if (has) {
    progress.belongings.owned["sandals"] = 1;
  }
  return progress;
}

}  // namespace

Level levelFrom(const Layout& layout) {
  const std::string text =
      fmt::format(R"({{"format": 1, "map": ["{}"], "spawns": [{}], {}}})",
                  fmt::join(layout.map, R"(",")"), fmt::join(layout.spawns, ","), layout.more);
  return readLevel("trip", parseJson(text, "trip"), shippedContent());
}

Level deserted(Level level) {
  std::erase_if(level.spawns, [](const Spawn& spawn) {
    return spawn.definition->has("tasks") || spawn.definition->has("waves") ||
           spawn.definition->has("storm");
  });
  const Value harmless = parseJson(R"({"loose": {"heroDamage": 0}})", "deserted");
  const Value noWaves = parseJson(R"({"encounter": {"waves": []}})", "deserted");
  for (Spawn& spawn : level.spawns) {
    if (spawn.definition->has("encounter")) {
      spawn.definition = shippedContent().amend(*spawn.definition, noWaves);
    } else if (spawn.definition->has("loose")) {
      spawn.definition = shippedContent().amend(*spawn.definition, harmless);
    }
  }
  return level;
}

Trip::Trip(const Level& level, bool hasSandals)
    : simulation(shippedContent(), level, {.respawns = true}, progressWithSandals(hasSandals)),
      follower(level) {
  follower.setAirJumps(hasSandals ? 1 : 0);
  follower.setOpensGates(!follower.graph().level().switches.empty());
}

void Trip::hold(InputFrame input, Ticks ticks) {
  for (Ticks tick = 0; tick < ticks; ++tick) {
    simulation.tick(input);
    for (const Cue& cue : simulation.cues()) {
      mishaps += cue.name == "hazard" ? 1 : 0;
      mishapAt = cue.name == "hazard" ? foot() : mishapAt;
      dashes += cue.name == "dash" ? 1 : 0;
    }
    for (const journal::Entry& entry : simulation.journal()) {
      if (const auto* checkpoint = std::get_if<journal::CheckpointReached>(&entry)) {
        touched_.insert(checkpoint->entity);
      } else if (const auto* exit = std::get_if<journal::ExitReached>(&entry)) {
        touched_.insert(exit->entity);
      } else if (const auto* collected = std::get_if<journal::Collected>(&entry)) {
        touched_.insert(collected->entity);
      }
    }
  }
}

void Trip::travel(Vec2 goal, Ticks ticks) {
  for (Ticks tick = 0; tick < ticks; ++tick) {
    hold(follower.towards(simulation.view(), goal));
  }
}

Vec2 Trip::placeOf(const Name& id) const {
  const std::vector<Spawn>& spawns = simulation.level().spawns;
  return spawns
      .at(static_cast<std::size_t>(std::ranges::find(spawns, id, &Spawn::label) - spawns.begin()))
      .foot;
}

bool Trip::reaches(const Name& id, Ticks limit) {
  const Vec2 goal = placeOf(id);
  for (Ticks tick = 0; tick < limit && !touched_.contains(id); ++tick) {
    travel(goal);
  }
  return touched_.contains(id);
}

}  // namespace anabasis
