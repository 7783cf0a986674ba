#include "world/workbench/Sandbox.hpp"

#include <algorithm>
#include <cmath>

#include "ai/tokens/AITokenSource.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroEvents.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {
namespace {

std::optional<Vec2> spawnPointOf(const Name& label, const Level& level) {
  const auto spawn = std::ranges::find(level.spawns, label, &Spawn::label);
  return spawn != level.spawns.end() ? std::optional{spawn->foot} : std::nullopt;
}

bool isClearOfRock(Vec2 foot, Vec2 size, const TileMap& map) {
  return map.bounds().contains(foot) &&
         !map.touches(Box::standingAt(foot, size).grown(-0.05F), Tile::Solid);
}

}  // namespace

Snapshot snapshotAtStart(const Simulation& simulation,
                         std::shared_ptr<const LoadedContent> loaded) {
  return {std::move(loaded), simulation.ticks(), simulation.settings(), simulation.progress(),
          simulation.checkpoint()};
}

Snapshot snapshotMidLevel(const Simulation& simulation, std::shared_ptr<const LoadedContent> loaded,
                          const std::vector<DebugSpawn>& debugSpawns) {
  Snapshot snapshot = snapshotAtStart(simulation, std::move(loaded));
  snapshot.settings.tokens = simulation.scene().hero()->get<AITokenSource>().isRationing();
  for (const Entity* entity : simulation.scene().entities()) {
    const HealthComponent* health = livingHealthOf(*entity);
    if (health == nullptr || entity->find<PhysicsComponent>() == nullptr) {
      continue;
    }
    const std::optional<Vec2> spawnPoint = spawnPointOf(entity->label(), simulation.level());
    // Wave copies are left out: the waves restart and spawn their own.
    if (spawnPoint || std::ranges::count(debugSpawns, entity->label(), &DebugSpawn::label) > 0) {
      snapshot.standings.push_back({entity->label(), entity->identity().kind, spawnPoint,
                                    entity->position(), entity->facing(),
                                    health->max() - health->current()});
    }
  }
  return snapshot;
}

std::optional<Vec2> roomAtOrAbove(Vec2 foot, const Definition& kind, const TileMap& map) {
  const float row = std::ceil(foot.y);
  for (const float height : {foot.y, row, row + 1}) {
    if (isClearOfRock({foot.x, height}, kind.size, map)) {
      return Vec2{foot.x, height};
    }
  }
  return std::nullopt;
}

std::optional<Vec2> roomForHeroAt(Vec2 point, const Simulation& simulation) {
  // In tiles: a click this little way into the floor means the floor.
  constexpr float slip = 0.4F;
  const TileMap& map = simulation.level().map;
  if (map.at(point) == Tile::Solid && std::ceil(point.y) - point.y <= slip) {
    point.y = std::ceil(point.y);
  }
  if (!map.bounds().contains(point) || map.at(point) == Tile::Solid) {
    return std::nullopt;
  }
  // Under a ceiling he goes lower, and by a wall to the middle of the cell.
  for (const float y : {point.y, std::floor(point.y), std::floor(point.y) - 1}) {
    for (const float x : {point.x, std::floor(point.x) + 0.5F}) {
      if (isClearOfRock({x, y}, simulation.scene().hero()->size(), map)) {
        return Vec2{x, y};
      }
    }
  }
  return std::nullopt;
}

Sandbox::Sandbox(const Snapshot& snapshot)
    : loaded_(snapshot.edition),
      simulation_(*loaded_->content, loaded_->level, snapshot.settings, snapshot.progress,
                  snapshot.checkpoint) {
  for (const Snapshot::EntityState& state : snapshot.standings) {
    restore(state);
  }
  Scene& scene = simulation_.scene();
  scene.time().advance(snapshot.tick);
  // Clears the journal entries and cues that restoring health made.
  scene.beginTick();
}

Entity* Sandbox::spawn(const DebugSpawn& debugSpawn) {
  Scene& scene = simulation_.scene();
  const Content::Definitions& kinds = loaded_->content->definitions();
  const auto kind = kinds.find(std::string{debugSpawn.kind.text()});
  if (kind == kinds.end() || kind->second->isAbstract ||
      scene.findByLabel(debugSpawn.label) != nullptr ||
      !isClearOfRock(debugSpawn.foot, kind->second->size, loaded_->level.map)) {
    return nullptr;
  }
  Entity& entity = simulation_.population().spawn(*kind->second, debugSpawn.label, debugSpawn.foot);
  entity.faceTowards(scene.hero()->position());
  scene.flush();
  return &entity;
}

bool Sandbox::putHero(Vec2 foot) {
  Entity& hero = *simulation_.scene().hero();
  if (livingHealthOf(hero) == nullptr || !isClearOfRock(foot, hero.size(), loaded_->level.map)) {
    return false;
  }
  restoreHero(hero, foot);
  return true;
}

void Sandbox::restore(const Snapshot::EntityState& state) {
  const Level& level = loaded_->level;
  // A spawn that the edit moved or removed is left as the level file now has it.
  if (spawnPointOf(state.label, level) != state.post) {
    return;
  }
  Entity* entity = state.post ? simulation_.scene().findByLabel(state.label)
                              : spawn({0, state.label, state.kind, state.foot});
  if (entity == nullptr && state.post) {
    entity = simulation_.population().summon(state.label);
    simulation_.scene().flush();
  }
  if (entity == nullptr || entity->identity().kind != state.kind) {
    return;
  }
  auto* physics = entity->find<PhysicsComponent>();
  if (physics != nullptr && isClearOfRock(state.foot, entity->size(), level.map)) {
    physics->teleport(state.foot);
    entity->face(state.facing);
  }
  if (HealthComponent* health = livingHealthOf(*entity)) {
    health->drain(std::min(state.wounds, health->current() - 1), {}, "reload");
  }
}

}  // namespace anabasis
