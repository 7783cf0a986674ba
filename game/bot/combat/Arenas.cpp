#include "bot/combat/Arenas.hpp"

#include <algorithm>

namespace anabasis::bot {
namespace {

Arena arenaOf(const Spawn& encounter) {
  const Definition& definition = *encounter.definition;
  Arena arena{Box::standingAt(encounter.foot, definition.size)};
  if (const Value* gates = settingOf(definition, "encounter", "gates")) {
    for (const Value& gate : gates->items()) {
      arena.gates.push_back(gate.name());
    }
  }
  if (const Value* waves = settingOf(definition, "encounter", "waves")) {
    for (const Value& wave : waves->items()) {
      for (const Value& foe : wave.items()) {
        arena.foes.push_back(foe.name());
      }
    }
  }
  return arena;
}

bool showsGate(const Arena& arena, const Name& state, const Situation& situation) {
  return std::ranges::any_of(situation.view.actors, [&](const ActorView& actor) {
    return actor.appearance.pose.clip == state &&
           std::ranges::count(arena.gates, actor.identity.label) > 0;
  });
}

}  // namespace

Arenas::Arenas(const Level& level) {
  for (const Spawn& spawn : level.spawns) {
    if (spawn.definition->has("encounter")) {
      arenas_.push_back(arenaOf(spawn));
    }
  }
}

void Arenas::observe(const Situation& situation) {
  if (situation.view.hero.health == 0 ||
      (current_ != nullptr && showsGate(*current_, "open", situation))) {
    current_ = nullptr;
    return;
  }
  const Vec2 hero = Box::standingAt(situation.hero.position, situation.hero.size).centre();
  for (const Arena& arena : arenas_) {
    if (current_ == nullptr && arena.box.contains(hero) && showsGate(arena, "shut", situation)) {
      current_ = &arena;
    }
  }
}

}  // namespace anabasis::bot
