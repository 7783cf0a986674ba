#pragma once

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct ShotSettings {
  /// Where the shot leaves, from the feet, with x counted forwards.
  Vec2 muzzle{0.0F, 1.3F};
  /// In tiles a second.
  float speed = 14.0F;
  /// How many fly at once, and how far apart they are as they pass the target, in tiles.
  int count = 1;
  float spread = 2.5F;
  Vec2 size{0.2F, 0.2F};
};

/// Sends a projectile straight at where the target was when the aim locked.
class ShotAttackComponent final : public AttackComponent {
 public:
  ShotAttackComponent(const AttackSpec& spec, const ShotSettings& settings)
      : AttackComponent(spec), settings_(settings) {}

  bool canReach(const Entity& target, Vec2 foot) const override;

 private:
  Vec2 aimAt(const Entity& target) const override;
  void beginStrike() override;
  void warn(Appearance& appearance, Warning base) const override;

  /// What one shot of the fan is aimed at.
  Vec2 aimOf(int shot, Vec2 muzzle) const;
  /// A shot carries half as far again as the attack's range.
  float carry() const { return spec().range * 1.5F; }

  ShotSettings settings_;
};

}  // namespace anabasis
