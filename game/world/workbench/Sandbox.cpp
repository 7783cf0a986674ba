#include "world/workbench/Sandbox.hpp"

#include <algorithm>
#include <cmath>

#include "ai/tokens/AITokenSource.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {
namespace {

std::optional<Vec2> postOf(const Name& label, const Level& level) {
  const auto spawn = std::ranges::find(level.spawns, label, &Spawn::label);
  return spawn != level.spawns.end() ? std::optional{spawn->foot} : std::nullopt;
}

bool isClearOfRock(Vec2 foot, Vec2 size, const TileMap& map) {
  return map.bounds().contains(foot) &&
         !map.touches(Box::standingAt(foot, size).grown(-0.05F), Tile::Solid);
}

}  // namespace

Snapshot startOf(const Simulation& simulation, std::shared_ptr<const LoadedContent> edition) {
  return {std::move(edition), simulation.ticks(), simulation.settings(), simulation.progress(),
          simulation.checkpoint()};
}

Snapshot middleOf(const Simulation& simulation, std::shared_ptr<const LoadedContent> edition,
                  const std::vector<DebugSpawn>& guests) {
  Snapshot snapshot = startOf(simulation, std::move(edition));
  snapshot.settings.tokens = simulation.scene().hero()->get<AITokenSource>().isRationing();
  for (const Entity* entity : simulation.scene().entities()) {
    const HealthComponent* health = livingHealthOf(*entity);
    if (health == nullptr || entity->find<PhysicsComponent>() == nullptr) {
      continue;
    }
    const std::optional<Vec2> post = postOf(entity->label(), simulation.level());
    // Endless waves begin again, and make their own copies.
    if (post || std::ranges::count(guests, entity->label(), &DebugSpawn::label) > 0) {
      snapshot.standings.push_back({entity->label(), entity->identity().kind, post,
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

Sandbox::Sandbox(const Snapshot& snapshot)
    : loaded_(snapshot.edition),
      simulation_(*loaded_->content, levelWithDoor(), snapshot.settings, snapshot.progress,
                  snapshot.checkpoint) {
  for (const Snapshot::Standing& standing : snapshot.standings) {
    restore(standing);
  }
  Scene& scene = simulation_.scene();
  scene.time().advance(snapshot.tick);
  // Restoring wounds is no part of the fight's story.
  scene.beginTick();
}

Level Sandbox::levelWithDoor() {
  Level level = loaded_->level;
  Definition hero = *level.spawns.front().definition;
  hero.builders.emplace_back(
      [this](Entity&, const SpawnContext& context) { spawnContext_ = &context; });
  level.spawns.front().definition = std::make_shared<const Definition>(std::move(hero));
  return level;
}

Entity* Sandbox::admit(const DebugSpawn& debugSpawn) {
  Scene& scene = simulation_.scene();
  const Content::Definitions& kinds = loaded_->content->definitions();
  const auto kind = kinds.find(std::string{debugSpawn.kind.text()});
  if (kind == kinds.end() || kind->second->isAbstract ||
      scene.findByLabel(debugSpawn.label) != nullptr ||
      !isClearOfRock(debugSpawn.foot, kind->second->size, loaded_->level.map)) {
    return nullptr;
  }
  Entity& arrival = kind->second->spawn(debugSpawn.label, debugSpawn.foot, *spawnContext_);
  arrival.faceTowards(scene.hero()->position());
  scene.flush();
  return &arrival;
}

void Sandbox::restore(const Snapshot::Standing& standing) {
  const Level& level = loaded_->level;
  // Whatever the edit has moved, or taken away, goes by the file.
  if (postOf(standing.label, level) != standing.post) {
    return;
  }
  Entity* entity = standing.post ? simulation_.scene().findByLabel(standing.label)
                                 : admit({0, standing.label, standing.kind, standing.foot});
  if (entity == nullptr && standing.post) {
    entity = spawnContext_->spawner.summon(standing.label);
    simulation_.scene().flush();
  }
  if (entity == nullptr || entity->identity().kind != standing.kind) {
    return;
  }
  auto* physics = entity->find<PhysicsComponent>();
  if (physics != nullptr && isClearOfRock(standing.foot, entity->size(), level.map)) {
    physics->teleport(standing.foot);
    entity->face(standing.facing);
  }
  if (HealthComponent* health = livingHealthOf(*entity)) {
    health->drain(std::min(standing.wounds, health->current() - 1), {}, "reload");
  }
}

}  // namespace anabasis
