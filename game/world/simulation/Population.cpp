#include "world/simulation/Population.hpp"

#include <iterator>

#include <fmt/format.h>

#include "components/combat/BossComponent.hpp"
#include "components/fixtures/CurrentComponent.hpp"
#include "components/fixtures/GateComponent.hpp"
#include "components/fixtures/PickupComponent.hpp"
#include "components/fixtures/StatueComponent.hpp"

namespace anabasis {

namespace {

Name statueLabelOf(const Name& spawn) {
  return Name{fmt::format("{:.48}/statue", spawn.text())};
}

bool isGatedOff(const Scene& scene, Vec2 from, Vec2 to) {
  constexpr Vec2 waist{0.0F, 1.0F};
  bool isCut = false;
  scene.forEach<GateComponent>([&](const GateComponent& gate) {
    isCut = isCut || (gate.isShut() && gate.entity().bounds().entryOf(from + waist, to + waist));
  });
  return isCut;
}

Belongings withGifts(Belongings belongings, const Level& level) {
  for (const Level::Gift& gift : level.gifts) {
    belongings.owned[gift.item] = std::max(belongings.owned[gift.item], 1);
    // No shop sells him another.
    belongings.bought[gift.item] = std::max(belongings.bought[gift.item], 1);
  }
  return belongings;
}

std::vector<const Spawn*> unclaimedReservesOf(const Level& level) {
  std::set<Name> claimed;
  for (const Spawn& spawn : level.spawns) {
    for (const Definition::Reference& reference : spawn.definition->references) {
      // A wind that blows while a creature lives does not call it.
      if (spawn.definition->find<CurrentSettings>() == nullptr) {
        claimed.insert(reference.id.name());
      }
    }
  }
  std::vector<const Spawn*> unclaimed;
  for (const Spawn& spawn : level.spawns) {
    if (spawn.inReserve && !claimed.contains(spawn.label)) {
      unclaimed.push_back(&spawn);
    }
  }
  return unclaimed;
}

}  // namespace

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
               withGifts(progress.belongings, level),
               settings.difficulty},
      spareGone_(2 * level.spawns.size() + level.rooms.size()),
      spareDropPoints_(level.spawns.size()),
      unclaimed_(unclaimedReservesOf(level)) {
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
  for (const Spawn& spawn : level.spawns) {
    if (gone_.contains(spawn.formerly)) {
      gone_.insert(spawn.label);
    }
  }
  scene.setHero(place(level.spawns.front()).id());
  fill();
}

Entity& Population::place(const Spawn& spawn) {
  Entity& entity = spawn.definition->spawn(spawn.label, spawn.foot, context_);
  entity.face(spawn.facing);
  return entity;
}

void Population::placeStatue(const Spawn& spawn) {
  const Identity& identity = spawn.definition->identity;
  Entity& statue = context_.scene.spawn({.label = statueLabelOf(spawn.label),
                                         .kind = "statue",
                                         .figure = identity.figure,
                                         .sprite = identity.sprite,
                                         .colours = identity.colours},
                                        spawn.foot, spawn.definition->size);
  statue.face(spawn.facing);
  statue.add<StatueComponent>();
}

void Population::fill() {
  for (std::size_t index = 1; index < level_.spawns.size(); ++index) {
    const Spawn& spawn = level_.spawns[index];
    const auto dropPoint = dropPoints_.find(spawn.label);
    const bool isGone = gone_.contains(spawn.label);
    // One who has been called back to a restarted wave has left its loot too.
    if (isGone || (dropPoint != dropPoints_.end() && !spawn.returnsAfter)) {
      dropLoot(spawn, dropPoint != dropPoints_.end() ? dropPoint->second : spawn.foot);
    }
    if (!isGone && !spawn.inReserve) {
      place(spawn);
    }
    if (spawn.waitsAsStatue) {
      placeStatue(spawn);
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
  const Spawn& spawn = *spawns_.at(label);
  Entity* statue = spawn.waitsAsStatue ? context_.scene.findByLabel(statueLabelOf(label)) : nullptr;
  if (statue != nullptr) {
    statue->remove();
  }
  Entity& arrival = place(spawn);
  arrival.cue(statue != nullptr ? "unpetrify" : "appear");
  return &arrival;
}

Entity* Population::recall(const Name& label) {
  // One that fell before the save was made has had its loot, though no drop point says so.
  const bool isBoss = spawns_.at(label)->definition->find<BossSettings>() != nullptr;
  if (!isBoss && gone_.erase(label) > 0) {
    dropPoints_.try_emplace(label, spawns_.at(label)->foot);
  }
  return summon(label);
}

std::optional<Name> Population::nearestInReserve(const Name& kind, Vec2 to) const {
  // In tiles: those farther off belong to another room.
  constexpr float farthest = 40.0F;
  const Spawn* best = nullptr;
  const auto remoteness = [&](const Spawn& spawn) {
    return std::pair{gone_.contains(spawn.label), distance(spawn.foot, to)};
  };
  for (const Spawn* spawn : unclaimed_) {
    if ((kind.empty() || spawn->definition->identity.kind == kind) &&
        distance(spawn->foot, to) < farthest &&
        (best == nullptr || remoteness(*spawn) < remoteness(*best)) &&
        context_.scene.findByLabel(spawn->label) == nullptr &&
        !isGatedOff(context_.scene, spawn->foot, to)) {
      best = spawn;
    }
  }
  return best != nullptr ? std::optional{best->label} : std::nullopt;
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
