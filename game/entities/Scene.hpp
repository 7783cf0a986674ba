#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/Random.hpp"
#include "entities/Cue.hpp"
#include "entities/Entity.hpp"
#include "entities/Journal.hpp"
#include "physics/PhysicsWorld.hpp"

namespace anabasis {

/// The entities of one running level, and what they share. Spawns and removals wait for flush(),
/// so nothing appears or vanishes in the middle of a phase.
class Scene {
 public:
  Scene(TileMap map, std::uint64_t seed);
  ~Scene();

  /// Creates an entity, which enters at the next flush(). Add its components before then.
  Entity& spawn(Identity identity, Vec2 foot, Vec2 size);
  void flush();

  /// Forgets the last tick's journal and cues, and notes where everything stands.
  void beginTick();
  void run(Phase phase);

  /// The entity with this id, even one that is waiting to enter. Null once it has left.
  Entity* find(EntityId id) const;
  Entity* findByLabel(const Name& label) const;
  /// The entities in the order they entered the scene.
  const std::vector<Entity*>& entities() const { return entities_; }
  /// Visits every component of exactly this type, in the order they entered. It costs nothing for
  /// the entities that have none.
  template <class Type, class Visit>
  void forEach(Visit visit) const {
    for (Component* component : componentsOf(typeKey<Type>())) {
      visit(static_cast<Type&>(*component));
    }
  }

  template <class Type>
  std::size_t count() const {
    return componentsOf(typeKey<Type>()).size();
  }
  Entity* hero() const { return find(hero_); }
  void setHero(EntityId id) { hero_ = id; }

  GameTime& time() { return time_; }
  const GameTime& time() const { return time_; }
  std::uint64_t seed() const { return seed_; }
  Random& random() { return random_; }
  PhysicsWorld& physics() { return physics_; }
  const PhysicsWorld& physics() const { return physics_; }

  void record(journal::Entry entry) { journal_.push_back(std::move(entry)); }
  /// An empty list for a PlanMade. The next tick takes it back, so its memory is used again.
  std::vector<Name> takeList();
  /// Preallocates `count` lists for takeList(), each with room for `length` names.
  void stockLists(std::size_t count, std::size_t length);
  const journal::Entries& journal() const { return journal_; }
  std::vector<Cue>& cues() { return cues_; }
  const std::vector<Cue>& cues() const { return cues_; }

  std::uint64_t hash() const;

 private:
  friend class Entity;

  struct Slot {
    std::unique_ptr<Entity> entity;
    std::uint32_t generation = 0;
  };

  void addPendingEntities();
  void destroyRemovedEntities();
  void unlistRemovedEntities();
  std::span<Component* const> componentsOf(TypeKey type) const;

  GameTime time_;
  std::uint64_t seed_;
  Random random_;
  PhysicsWorld physics_;
  journal::Entries journal_;
  std::vector<Cue> cues_;
  std::vector<std::vector<Name>> spareLists_;

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> freeSlots_;
  std::vector<Entity*> entities_;
  std::vector<Entity*> pending_;
  std::array<std::vector<Component*>, phaseCount> schedule_;
  /// The components of each type. Never iterated, because the map's order differs from run to run.
  std::map<TypeKey, std::vector<Component*>> componentsByType_;
  bool hasRemovals_ = false;
  EntityId hero_;
};

}  // namespace anabasis
