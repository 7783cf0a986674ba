#pragma once

#include "components/combat/AttackComponent.hpp"
#include "components/combat/ProjectileComponent.hpp"

namespace anabasis {

struct LobSettings {
  /// Where the missile leaves, from the feet, with x counted forwards.
  Vec2 muzzle{0.0F, 2.0F};
  Ticks flightTime = toTicks(0.9F);
  /// In tiles and seconds.
  float gravity = 36.0F;
  float diameter = 1.0F;
  float splash = 1.0F;
  /// In radians a second.
  float spin = 5.0F;
  /// How many pieces it throws to each side when it breaks.
  int shards = 0;
};

/// Throws something in an arc at the ground under the target, and marks where it will land.
class LobAttackComponent : public AttackComponent {
 public:
  LobAttackComponent(const AttackSpec& spec, const LobSettings& settings)
      : AttackComponent(spec), settings_(settings) {}

  bool canReach(const Entity& target, Vec2 foot) const override;

 protected:
  /// Works out the arc and throws.
  Entity& throwMissile(const std::optional<Hit>& hit);
  const LobSettings& settings() const { return settings_; }

 private:
  Vec2 aimAt(const Entity& target) const override;
  void beginStrike() override { throwMissile(makeHit()); }
  void warn(Appearance& appearance, Warning base) const override;

  LobSettings settings_;
};

}  // namespace anabasis
