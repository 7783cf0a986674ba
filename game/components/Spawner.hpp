#pragma once

#include <optional>

#include "core/Name.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

class Entity;

/// The id under which a Spawner remembers a fact about a spawn, such as that a fight is "won".
Name factLabel(const Name& spawn, std::string_view fact);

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
  /// Like summon(), but it brings back the dead too, unless they are bosses. They drop no more
  /// loot.
  virtual Entity* recall(const Name& label) { return summon(label); }
  /// The id of a spawn in reserve that is not in the level and that no fight or wave has claimed:
  /// the nearest that has not yet been killed, or else the nearest. An empty `kind` takes any.
  virtual std::optional<Name> nearestInReserve(const Name& /*kind*/, Vec2 /*to*/) const {
    return std::nullopt;
  }
};

}  // namespace anabasis
