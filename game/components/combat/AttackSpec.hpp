#pragma once

#include <optional>

#include "core/GameTime.hpp"
#include "core/Name.hpp"

namespace anabasis {

/// The fairness that every attack owes the player.
inline constexpr float shortestWindupSeconds = 0.4F;
inline constexpr float shortestAimLockSeconds = 0.35F;

/// What all attacks have in common.
struct AttackSpec {
  Name name;
  /// What its clips and sounds are called.
  Name clip;
  /// The event that asks for it.
  Name event;
  /// If not empty, what the task that asks for it is called.
  Name taskName;
  /// The token that it needs.
  Name tag;

  int damage = 0;
  /// In tiles. Its task applies within this distance.
  float range = 2.0F;
  /// In tiles a second.
  float knockback = 8.0F;
  bool blockable = true;

  Ticks claim = toTicks(0.25F);
  Ticks windup = toTicks(0.5F);
  /// How long before the strike it stops following the target.
  Ticks aimLock = toTicks(shortestAimLockSeconds);
  Ticks strike = toTicks(0.1F);
  Ticks recovery = toTicks(0.4F);
  Ticks cooldown = toTicks(2.0F);

  /// It is given up if its task loses before the aim locks, or if at the moment of the strike the
  /// target is more than a tile outside the distances at which that task wins.
  bool abandons = false;
  /// If set, it answers only during this phase of a boss fight, counted from 0.
  std::optional<int> bossPhase;
  /// What comes before its name in "Wants to fire its laser". Empty if the name is a verb.
  Name verb = "use its";

  /// How long a parry staggers the attacker.
  Ticks parryStagger = toTicks(1.2F);
  /// The sprite of what it sends, if not its own name. A ranged task may ask for another.
  Name projectile;
  /// What its warning and strike are made of, for the picture.
  Name look;
  /// For a later blow of a combo: the name of the first. Such a blow answers no request, and begins
  /// when the attack that was added just before it ends.
  Name follows;
};

}  // namespace anabasis
