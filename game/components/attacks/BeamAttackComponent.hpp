#pragma once

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct BeamSettings {
  /// Where the beam starts, from the feet, with x counted forwards.
  Vec2 muzzle{0.0F, 1.5F};
  /// In tiles.
  float length = 10.0F;
  float width = 0.3F;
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
  Vec2 end() const;

  BeamSettings settings_;
};

}  // namespace anabasis
