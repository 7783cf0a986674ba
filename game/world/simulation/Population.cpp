#include "world/simulation/Population.hpp"

#include <iterator>

#include <fmt/format.h>

#include "components/fixtures/PickupComponent.hpp"

namespace anabasis {

Population::Population(const Content& content, const Level& level, const RunSettings& settings,
                       const Progress& progress, Scene& scene, Crowd& crowd)
    : content_(content),
      level_(level),
      navGraphs_(scene.physics().map()),
      context_{scene,
               crowd,
               navGraphs_,
               *this,
               content.items(),
               content.tokenPools(level, settings.difficulty),
               progress.belongings,
               settings.difficulty},
      spareGone_(level.spawns.size()),
      spareDropPoints_(level.spawns.size()) {
  returns_.reserve(level.spawns.size());
  for (const Spawn& spawn : level.spawns) {
    spawns_.emplace(spawn.label, &spawn);
    // The graph is built now, or a creature that spawns later would stall that tick.
    if (const std::optional<Mobility>& mobility = spawn.definition->mobility) {
      navGraphs_.of(*mobility);
    }
  }
  if (const auto earlier = progress.gone.find(level.id); earlier != progress.gone.end()) {
    gone_ = earlier->second;
  }
  scene.setHero(place(level.spawns.front()).id());
  fill();
}

Entity& Population::place(const Spawn& spawn) {
  Entity& entity = spawn.definition->spawn(spawn.label, spawn.foot, context_);
  entity.face(spawn.facing);
  return entity;
}

void Population::fill() {
  for (std::size_t index = 1; index < level_.spawns.size(); ++index) {
    const Spawn& spawn = level_.spawns[index];
    if (gone_.contains(spawn.label)) {
      const auto dropPoint = dropPoints_.find(spawn.label);
      dropLoot(spawn, dropPoint != dropPoints_.end() ? dropPoint->second : spawn.foot);
    } else if (!spawn.inReserve) {
      place(spawn);
    }
  }
}

void Population::refill() {
  for (Entity* entity : context_.scene.entities()) {
    if (entity != context_.scene.hero()) {
      entity->remove();
    }
  }
  returns_.clear();
  fill();
}

Entity* Population::summon(const Name& label) {
  if (gone_.contains(label)) {
    return nullptr;
  }
  if (Entity* present = context_.scene.findByLabel(label)) {
    return present;
  }
  Entity& arrival = place(*spawns_.at(label));
  arrival.cue("appear");
  return &arrival;
}

Entity& Population::castFrom(const Name& original) {
  Spawn copy = *spawns_.at(original);
  const Name& kind = copy.definition->identity.kind;
  while (spawns_.contains(copy.label)) {
    copy.label = Name{fmt::format("{}-{}", kind.text(), ++copyNumbers_[kind])};
  }
  Entity& arrival = place(copy);
  arrival.cue("appear");
  return arrival;
}

void Population::settle() {
  Scene& scene = context_.scene;
  for (const journal::Entry& entry : scene.journal()) {
    if (const auto* died = std::get_if<journal::Died>(&entry)) {
      noteRemoval(died->entity);
    } else if (const auto* collected = std::get_if<journal::Collected>(&entry)) {
      // Dropped loot is no spawn of the level's, but it too must stay taken.
      if (!spawns_.contains(collected->entity)) {
        gone_.insert(collected->entity);
      }
      noteRemoval(collected->entity);
    }
  }
  std::erase_if(returns_, [&](const Return& due) {
    // A respawn waits for its own corpse to leave, so that an id is never in use twice.
    return scene.time().reached(due.at) && scene.findByLabel(due.spawn->label) == nullptr &&
           summon(due.spawn->label) != nullptr;
  });
}

void Population::noteRemoval(const Name& label) {
  const auto found = spawns_.find(label);
  if (found == spawns_.end() || found->second == &level_.spawns.front()) {
    return;
  }
  const Spawn& spawn = *found->second;
  if (spawn.returnsAfter) {
    returns_.push_back({context_.scene.time().now() + *spawn.returnsAfter, &spawn});
  } else {
    spareGone_.add(gone_, label);
  }
  // Loot falls once, even from somebody who returns.
  for (const Entity* body : context_.scene.entities()) {
    if (body->label() == label && !dropPoints_.contains(label)) {
      spareDropPoints_.add(dropPoints_, label).first->second = body->position();
      dropLoot(spawn, body->position());
    }
  }
}

void Population::dropLoot(const Spawn& owner, Vec2 from) {
  int number = 0;
  for (const Value& kind : owner.definition->drops) {
    fmt::memory_buffer text;
    fmt::format_to(std::back_inserter(text), "{}/{}", owner.label.text(), ++number);
    const Name label{std::string_view{text.data(), text.size()}};
    if (!gone_.contains(label)) {
      Random& random = context_.scene.random();
      content_.kindNamed(kind)
          ->spawn(label, from + Vec2{0.0F, 0.4F}, context_)
          .get<PickupComponent>()
          .toss({random.between(-2.5F, 2.5F), random.between(7.0F, 10.0F)});
    }
  }
}

}  // namespace anabasis
