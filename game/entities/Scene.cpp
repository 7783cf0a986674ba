#include "entities/Scene.hpp"

#include <algorithm>
#include <utility>

namespace anabasis {

Scene::Scene(TileMap map, std::uint64_t seed)
    : seed_(seed), random_(seed), physics_(std::move(map)) {
  constexpr std::size_t busyTick = 128;
  journal_.reserve(busyTick);
  cues_.reserve(busyTick);
}

Scene::~Scene() {
  for (Entity* entity : entities_) {
    entity->remove();
  }
  dismissLeavers();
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
  return *arrivals_.emplace_back(slot.entity.get());
}

void Scene::flush() {
  while (!arrivals_.empty()) {
    admitArrivals();
  }
  if (std::exchange(someoneIsLeaving_, false)) {
    dismissLeavers();
  }
}

void Scene::admitArrivals() {
  for (Entity* entity : std::exchange(arrivals_, {})) {
    entity->entered_ = true;
    entities_.push_back(entity);
    for (const Entity::Part& part : entity->parts_) {
      part.component->create();
      for (std::size_t phase = 0; phase < phaseCount; ++phase) {
        if (part.component->runsIn(static_cast<Phase>(phase))) {
          schedule_[phase].push_back(part.component.get());
        }
      }
    }
  }
}

void Scene::dismissLeavers() {
  for (Entity* entity : entities_) {
    if (entity->leaving_) {
      for (const Entity::Part& part : entity->parts_) {
        part.component->dispose();
      }
    }
  }
  for (std::vector<Component*>& components : schedule_) {
    std::erase_if(components, [](const Component* part) { return part->entity().leaving_; });
  }
  for (Entity*& entity : entities_) {
    if (entity->leaving_) {
      freeSlots_.push_back(std::exchange(entity, nullptr)->id().slot);
      slots_[freeSlots_.back()].entity.reset();
    }
  }
  std::erase(entities_, nullptr);
}

void Scene::beginTick() {
  journal_.clear();
  cues_.clear();
  for (Entity* entity : entities_) {
    entity->previousPosition_ = entity->position_;
  }
}

void Scene::run(Phase phase) {
  for (Component* component : schedule_[static_cast<std::size_t>(phase)]) {
    component->update(phase);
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
