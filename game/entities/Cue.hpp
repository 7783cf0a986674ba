#pragma once

#include "core/EntityId.hpp"
#include "core/Name.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

/// A one-way hint that something is worth a sound or an effect.
struct Cue {
  /// What happened: "jump", "hit", "windup".
  Name name;
  /// The variant of the cue: the name of an attack, a figure or a pickup. May be empty.
  Name detail;
  Vec2 at;
  Facing facing = Facing::Right;
  EntityId entity;
  /// The other party, if there is one: the thief of a "stolen" token.
  EntityId other;
};

}  // namespace anabasis
