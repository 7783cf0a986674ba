#pragma once

#include "core/Name.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

class Entity;

/// How a component brings defined kinds into the scene, without knowing how they are built.
class Spawner {
 public:
  virtual ~Spawner() = default;

  /// The level's spawn of this id, brought in if it was in reserve. Null if it is gone for good.
  virtual Entity* summon(const Name& label) = 0;
  /// A new entity like the level's spawn of this id, with an id of its own. It drops no loot.
  virtual Entity& castFrom(const Name& mould) = 0;
};

}  // namespace anabasis
