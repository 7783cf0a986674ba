#include "world/workbench/Take.hpp"

#include <algorithm>
#include <cmath>

#include "ai/tokens/AITokenSource.hpp"
#include "components/combat/HealthComponent.hpp"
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

Opening startOf(const Simulation& simulation, std::shared_ptr<const Edition> edition) {
  return {std::move(edition), simulation.ticks(), simulation.settings(), simulation.progress(),
          simulation.checkpoint()};
}

Opening middleOf(const Simulation& simulation, std::shared_ptr<const Edition> edition,
                 const std::vector<Guest>& guests) {
  Opening opening = startOf(simulation, std::move(edition));
  opening.settings.tokens = simulation.scene().hero()->get<AITokenSource>().isRationing();
  for (const Entity* entity : simulation.scene().entities()) {
    const HealthComponent* health = livingHealthOf(*entity);
    if (health == nullptr || entity->find<PhysicsComponent>() == nullptr) {
      continue;
    }
    const std::optional<Vec2> post = postOf(entity->label(), simulation.level());
    // Endless waves begin again, and make their own copies.
    if (post || std::ranges::count(guests, entity->label(), &Guest::label) > 0) {
      opening.standings.push_back({entity->label(), entity->identity().kind, post,
                                   entity->position(), entity->facing(),
                                   health->max() - health->current()});
    }
  }
  return opening;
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

Take::Take(const Opening& opening)
    : edition_(opening.edition),
      simulation_(*edition_->content, levelWithDoor(), opening.settings, opening.progress,
                  opening.checkpoint) {
  for (const Opening::Standing& standing : opening.standings) {
    restore(standing);
  }
  Scene& scene = simulation_.scene();
  scene.time().advance(opening.tick);
  // Restoring wounds is no part of the fight's story.
  scene.beginTick();
}

Level Take::levelWithDoor() {
  Level level = edition_->level;
  Definition hero = *level.spawns.front().definition;
  hero.builders.emplace_back([this](Entity&, const SpawnContext& context) { door_ = &context; });
  level.spawns.front().definition = std::make_shared<const Definition>(std::move(hero));
  return level;
}

Entity* Take::admit(const Guest& guest) {
  Scene& scene = simulation_.scene();
  const Content::Definitions& kinds = edition_->content->definitions();
  const auto kind = kinds.find(std::string{guest.kind.text()});
  if (kind == kinds.end() || kind->second->isAbstract ||
      scene.findByLabel(guest.label) != nullptr ||
      !isClearOfRock(guest.foot, kind->second->size, edition_->level.map)) {
    return nullptr;
  }
  Entity& arrival = kind->second->spawn(guest.label, guest.foot, *door_);
  arrival.faceTowards(scene.hero()->position());
  scene.flush();
  return &arrival;
}

void Take::restore(const Opening::Standing& standing) {
  const Level& level = edition_->level;
  // Whatever the edit has moved, or taken away, goes by the file.
  if (postOf(standing.label, level) != standing.post) {
    return;
  }
  Entity* entity = standing.post ? simulation_.scene().findByLabel(standing.label)
                                 : admit({0, standing.label, standing.kind, standing.foot});
  if (entity == nullptr && standing.post) {
    entity = door_->spawner.summon(standing.label);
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
