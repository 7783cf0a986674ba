#include "entities/Scene.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

namespace anabasis {

Scene::Scene(TileMap map, std::uint64_t seed)
    : seed_(seed), random_(seed), physics_(std::move(map)) {}

Scene::~Scene() {
  for (Entity* entity : entities_) {
    entity->remove();
  }
  destroyRemovedEntities();
}

Entity& Scene::spawn(Identity identity, Vec2 foot, Vec2 size) {
  if (freeSlots_.empty()) {
    freeSlots_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
  }
  const std::uint32_t index = freeSlots_.back();
  freeSlots_.pop_back();
  Slot& slot = slots_[index];
  const EntityId id{index, ++slot.generation};
  slot.entity = std::make_unique<Entity>(*this, id, std::move(identity), foot, size);
  return *pending_.emplace_back(slot.entity.get());
}

void Scene::flush() {
  while (!pending_.empty()) {
    addPendingEntities();
  }
  if (std::exchange(hasRemovals_, false)) {
    destroyRemovedEntities();
  }
}

void Scene::addPendingEntities() {
  for (Entity* entity : std::exchange(pending_, {})) {
    entity->entered_ = true;
    entities_.push_back(entity);
    for (const Entity::Part& part : entity->parts_) {
      componentsByType_[part.type].push_back(part.component.get());
      part.component->create();
      for (std::size_t phase = 0; phase < phaseCount; ++phase) {
        if (part.component->runsIn(static_cast<Phase>(phase))) {
          schedule_[phase].push_back(part.component.get());
        }
      }
    }
  }
  // Room for a tick on which everybody is busy at once.
  const std::size_t room = std::bit_ceil(128 + 8 * entities_.size());
  journal_.reserve(room);
  cues_.reserve(room);
}

void Scene::destroyRemovedEntities() {
  for (Entity* entity : entities_) {
    if (entity->leaving_) {
      for (const Entity::Part& part : entity->parts_) {
        part.component->dispose();
      }
    }
  }
  unlistRemovedEntities();
  for (Entity*& entity : entities_) {
    if (entity->leaving_) {
      freeSlots_.push_back(std::exchange(entity, nullptr)->id().slot);
      slots_[freeSlots_.back()].entity.reset();
    }
  }
  std::erase(entities_, nullptr);
}

/// Filters only the lists that hold a removed entity: most are projectiles, which are on two.
void Scene::unlistRemovedEntities() {
  std::set<std::vector<Component*>*> lists;
  for (const Entity* entity : entities_) {
    if (!entity->leaving_) {
      continue;
    }
    for (const Entity::Part& part : entity->parts_) {
      lists.insert(&componentsByType_[part.type]);
      for (std::size_t phase = 0; phase < phaseCount; ++phase) {
        if (part.component->runsIn(static_cast<Phase>(phase))) {
          lists.insert(&schedule_[phase]);
        }
      }
    }
  }
  for (std::vector<Component*>* list : lists) {
    std::erase_if(*list, [](const Component* part) { return part->entity().leaving_; });
  }
}

std::span<Component* const> Scene::componentsOf(TypeKey type) const {
  const auto roster = componentsByType_.find(type);
  return roster != componentsByType_.end() ? roster->second : std::span<Component* const>{};
}

std::vector<Name> Scene::takeList() {
  if (spareLists_.empty()) {
    return {};
  }
  std::vector<Name> list = std::move(spareLists_.back());
  spareLists_.pop_back();
  list.clear();
  return list;
}

void Scene::stockLists(std::size_t count, std::size_t length) {
  while (spareLists_.size() < count) {
    spareLists_.emplace_back().reserve(length);
  }
  // The lists lent by takeList() come back on the next tick.
  spareLists_.reserve(std::bit_ceil(2 * spareLists_.size()));
}

void Scene::beginTick() {
  for (journal::Entry& entry : journal_) {
    if (auto* plan = std::get_if<journal::PlanMade>(&entry)) {
      spareLists_.push_back(std::move(plan->actions));
    }
  }
  journal_.clear();
  cues_.clear();
  for (Entity* entity : entities_) {
    entity->previousPosition_ = entity->position_;
  }
}

void Scene::run(Phase phase) {
  // Most updates do little, so in a big scene the time goes on waiting for memory.
  constexpr std::size_t lookAhead = 12;
  const std::vector<Component*>& components = schedule_[static_cast<std::size_t>(phase)];
  for (std::size_t index = 0; index < components.size(); ++index) {
    if (index + lookAhead < components.size()) {
#if defined(__GNUC__)
      constexpr std::size_t cacheLine = 64;
      const auto* coming = reinterpret_cast<const char*>(components[index + lookAhead]);
      __builtin_prefetch(coming);
      __builtin_prefetch(coming + cacheLine);
#endif
    }
    components[index]->update(phase);
  }
}

Entity* Scene::find(EntityId id) const {
  const bool current = id.slot < slots_.size() && slots_[id.slot].generation == id.generation;
  return current ? slots_[id.slot].entity.get() : nullptr;
}

Entity* Scene::findByLabel(const Name& label) const {
  for (const Slot& slot : slots_) {
    if (slot.entity && !slot.entity->leaving_ && slot.entity->label() == label) {
      return slot.entity.get();
    }
  }
  return nullptr;
}

std::uint64_t Scene::hash() const {
  StateHash hash;
  hash.add(time_.now(), random_.state());
  for (const Entity* entity : entities_) {
    entity->addTo(hash);
  }
  return hash.value();
}

}  // namespace anabasis
