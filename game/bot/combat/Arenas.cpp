#include "bot/combat/Arenas.hpp"

#include <algorithm>

#include "components/fixtures/EncounterComponent.hpp"
#include "content/definition/Definition.hpp"

namespace anabasis::bot {
namespace {

Arena arenaOf(const Spawn& spawn, const EncounterSettings& encounter) {
  Arena arena{Box::standingAt(spawn.foot, spawn.definition->size), encounter.gates};
  for (const std::vector<Name>& wave : encounter.waves) {
    arena.foes.insert(arena.foes.end(), wave.begin(), wave.end());
  }
  return arena;
}

bool showsGate(const Arena& arena, GateState state, const Situation& situation) {
  return std::ranges::any_of(situation.view.actors, [&](const ActorView& actor) {
    return actor.appearance.fixture.gate == state &&
           std::ranges::count(arena.gates, actor.identity.label) > 0;
  });
}

}  // namespace

Arenas::Arenas(const Level& level) {
  for (const Spawn& spawn : level.spawns) {
    if (const auto* encounter = spawn.definition->find<EncounterSettings>()) {
      arenas_.push_back(arenaOf(spawn, *encounter));
    }
  }
}

void Arenas::observe(const Situation& situation) {
  if (situation.view.hero.health == 0 ||
      (current_ != nullptr &&
       (current_->gates.empty() ? !situation.view.arena
                                : showsGate(*current_, GateState::Open, situation)))) {
    current_ = nullptr;
    return;
  }
  const Vec2 hero = Box::standingAt(situation.hero.position, situation.hero.size).centre();
  for (const Arena& arena : arenas_) {
    if (current_ == nullptr && arena.box.contains(hero) &&
        (arena.gates.empty() ? situation.view.arena.has_value()
                             : showsGate(arena, GateState::Shut, situation))) {
      current_ = &arena;
    }
  }
}

}  // namespace anabasis::bot
