#pragma once

#include <array>
#include <memory>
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

  /// Add its components before the next flush().
  Entity& spawn(Identity identity, Vec2 foot, Vec2 size);
  void flush();

  /// Forgets the last tick's journal and cues, and notes where everything stands.
  void beginTick();
  void run(Phase phase);

  /// Null once the entity has left. One that is waiting to enter is found too.
  Entity* find(EntityId id) const;
  Entity* findByLabel(const Name& label) const;
  /// In the order they entered.
  const std::vector<Entity*>& entities() const { return entities_; }

  Entity* hero() const { return find(hero_); }
  void setHero(EntityId id) { hero_ = id; }

  GameTime& time() { return time_; }
  const GameTime& time() const { return time_; }
  std::uint64_t seed() const { return seed_; }
  Random& random() { return random_; }
  PhysicsWorld& physics() { return physics_; }
  const PhysicsWorld& physics() const { return physics_; }

  void record(const journal::Entry& entry) { journal_.push_back(entry); }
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

  void admitArrivals();
  void dismissLeavers();

  GameTime time_;
  std::uint64_t seed_;
  Random random_;
  PhysicsWorld physics_;
  journal::Entries journal_;
  std::vector<Cue> cues_;

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> freeSlots_;
  std::vector<Entity*> entities_;
  std::vector<Entity*> arrivals_;
  std::array<std::vector<Component*>, phaseCount> schedule_;
  bool someoneIsLeaving_ = false;
  EntityId hero_;
};

}  // namespace anabasis
