#pragma once

#include "core/GameTime.hpp"
#include "core/Vec2.hpp"
#include "entities/Events.hpp"

namespace anabasis {

/// The Hit::reflectsAs of a beam or a gaze.
inline constexpr Name reflectedLight = "reflection";

/// A blow on its way to a target.
struct Hit {
  /// The attacker's spawn id.
  Name source;
  Name cause;
  int damage = 0;
  /// The way it travels, and pushes.
  Facing direction = Facing::Right;
  /// In tiles a second.
  float knockback = 0.0F;
  bool blockable = true;
  Ticks petrifies = 0;
  /// It is a down thrust.
  bool fromAbove = false;
  /// The sprite of what a mirror sends back. Empty for a hit that cannot be reflected.
  Name reflectsAs;
};

enum class HitResult : std::uint8_t {
  /// It passed through: the target was dashing, safe or already dead.
  Missed,
  Blocked,
  Parried,
  Landed
};

/// Something that can turn a hit aside before it does harm.
class Defence {
 public:
  virtual ~Defence() = default;
  /// Landed lets the hit go on.
  virtual HitResult intercept(const Hit& hit) = 0;
  /// Whether its owner cannot be touched just now, even by what does no damage.
  virtual bool evades() const { return false; }
};

namespace events {

/// A hit did damage. Poison and hazards are not hits.
inline constexpr Event<Hit> struck{"struck"};

}  // namespace events
}  // namespace anabasis
