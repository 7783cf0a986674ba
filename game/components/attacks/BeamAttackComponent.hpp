#pragma once

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct BeamSettings {
  /// Where the beam starts, from the feet, with x counted forwards.
  Vec2 muzzle{0.0F, 1.5F};
  /// In tiles.
  float length = 10.0F;
  float width = 0.3F;
  /// If not 0, it is aimed at the floor, and during the strike it sweeps this many tiles through
  /// where the target stood: away from the attacker, or towards it if negative.
  float sweep = 0.0F;
};

/// Shows a thin aiming line, then fills it with a beam that walls stop.
class BeamAttackComponent final : public AttackComponent {
 public:
  BeamAttackComponent(const AttackSpec& spec, const BeamSettings& settings)
      : AttackComponent(spec), settings_(settings) {}

  bool canReach(const Entity& target, Vec2 foot) const override;

 private:
  Vec2 aimAt(const Entity& target) const override;
  void testHit(Entity& target) override;
  void warn(Appearance& appearance, Warning base) const override;

  Vec2 start() const;
  /// What it points at when `progress` of the strike has passed.
  Vec2 aimAfter(float progress) const;
  Vec2 endAfter(float progress) const;
  float sweptSoFar() const;

  BeamSettings settings_;
};

}  // namespace anabasis
