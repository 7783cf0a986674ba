#pragma once

#include "core/Name.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

class Entity;

/// How a component brings defined kinds into the scene, without knowing how they are built.
class Spawner {
 public:
  virtual ~Spawner() = default;

  /// The entity of the level's spawn with this id, brought in if it was in reserve. Null if it is
  /// gone for good.
  virtual Entity* summon(const Name& label) = 0;
  /// Spawns a copy of the level's spawn with this id, with an id of its own. It drops no loot.
  virtual Entity& castFrom(const Name& original) = 0;
  /// Whether what has this id is gone for good: killed, taken or done. That outlasts a death and is
  /// kept in the save.
  virtual bool isGone(const Name& /*label*/) const { return false; }
  virtual void markGone(const Name& /*label*/) {}
};

}  // namespace anabasis
