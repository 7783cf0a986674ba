#include "entities/Entity.hpp"

#include "entities/Scene.hpp"

namespace anabasis {

Entity::Entity(Scene& scene, EntityId id, Identity identity, Vec2 foot, Vec2 size)
    : scene_(scene),
      id_(id),
      position_(foot),
      previousPosition_(foot),
      size_(size),
      identity_(std::move(identity)) {}

void Entity::adopt(TypeKey type, std::unique_ptr<Component> component) {
  if (entered_) {
    throw std::logic_error("a component was added to an entity that is already in the scene");
  }
  component->entity_ = this;
  component->scene_ = &scene_;
  component->time_ = &scene_.time();
  parts_.push_back({type, std::move(component)});
}

Component* Entity::findByKey(TypeKey type) const {
  for (const Part& part : parts_) {
    if (part.type == type) {
      return part.component.get();
    }
  }
  return nullptr;
}

void Entity::cueAt(Vec2 point, const Name& name, const Name& detail) const {
  scene_.cues().push_back({name, detail, point, facing_, id_});
}

void Entity::remove() {
  leaving_ = true;
  scene_.hasRemovals_ = true;
}

Appearance Entity::appearance() const {
  Appearance appearance;
  for (const Part& part : parts_) {
    part.component->describe(appearance);
  }
  return appearance;
}

void Entity::addTo(StateHash& hash) const {
  hash.add(identity_.label, position_, facing_);
  for (const Part& part : parts_) {
    part.component->addTo(hash);
  }
}

}  // namespace anabasis
