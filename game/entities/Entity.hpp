#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

#include "core/Box.hpp"
#include "core/EntityId.hpp"
#include "entities/Appearance.hpp"
#include "entities/Component.hpp"
#include "entities/Events.hpp"

namespace anabasis {

struct Recolouring;

struct Identity {
  /// The spawn id, as levels and the trace write it.
  Name label;
  Name kind;
  /// The rigged figure to draw, as an alternative to `sprite`. With both empty nothing is drawn.
  Name figure;
  Name sprite;
  std::string title;
  /// Null if the figure keeps its colours.
  std::shared_ptr<const Recolouring> colours;
};

/// A thing in the scene: a place, a size, and the components that make it what it is.
class Entity final {
 public:
  Entity(Scene& scene, EntityId id, Identity identity, Vec2 foot, Vec2 size);

  /// Adds a component, only before the entity enters the scene. Components run in the order they
  /// were added.
  template <class Type, class... Arguments>
  Type& add(Arguments&&... arguments) {
    auto component = std::make_unique<Type>(std::forward<Arguments>(arguments)...);
    Type& result = *component;
    adopt(typeKey<Type>(), std::move(component));
    return result;
  }

  /// The first component of exactly this type, or null.
  template <class Type>
  Type* find() const {
    return static_cast<Type*>(findByKey(typeKey<Type>()));
  }

  /// Like find(), for a component that must be there. Its absence throws: it is a bug in the code
  /// that built the entity.
  template <class Type>
  Type& get() const {
    if (Type* component = find<Type>()) {
      return *component;
    }
    throw std::logic_error(std::string{label().text()} + " lacks a component that it needs");
  }

  EntityId id() const { return id_; }
  const Identity& identity() const { return identity_; }
  const Name& label() const { return identity_.label; }
  Scene& scene() const { return scene_; }
  Events& events() { return events_; }

  /// The entity's foot point: the bottom centre.
  Vec2 position() const { return position_; }
  /// Where the entity stood when the tick began.
  Vec2 previousPosition() const { return previousPosition_; }
  void moveTo(Vec2 foot) { position_ = foot; }
  /// Like moveTo(), but a teleport: drawing does not interpolate from the old position.
  void placeAt(Vec2 foot) { position_ = previousPosition_ = foot; }

  Vec2 size() const { return size_; }
  Box bounds() const { return Box::standingAt(position_, size_); }
  Vec2 centre() const { return position_ + Vec2{0.0F, size_.y / 2}; }
  Facing facing() const { return facing_; }
  void face(Facing facing) { facing_ = facing; }
  void faceTowards(Vec2 point) { facing_ = facingOf(point.x - position_.x, facing_); }
  /// The point at `offset` from the feet, with x counted forwards.
  Vec2 ahead(Vec2 offset) const { return position_ + Vec2{offset.x * sign(facing_), offset.y}; }

  void cue(const Name& name, const Name& detail = {}) const { cueAt(position_, name, detail); }
  void cueAt(Vec2 point, const Name& name, const Name& detail = {}) const;

  /// Removes the entity from the scene when this tick ends.
  void remove();
  bool isLeaving() const { return leaving_; }

  Appearance appearance() const;
  void addTo(StateHash& hash) const;

 private:
  friend class Scene;

  struct Part {
    TypeKey type;
    std::unique_ptr<Component> component;
  };

  void adopt(TypeKey type, std::unique_ptr<Component> component);
  Component* findByKey(TypeKey type) const;

  Scene& scene_;
  EntityId id_;
  Vec2 position_;
  Vec2 previousPosition_;
  Vec2 size_;
  Facing facing_ = Facing::Right;
  bool entered_ = false;
  bool leaving_ = false;
  Events events_;
  std::vector<Part> parts_;
  Identity identity_;
};

}  // namespace anabasis
