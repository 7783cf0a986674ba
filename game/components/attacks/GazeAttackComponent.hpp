#pragma once

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct GazeSettings {
  /// The eyes, from the feet, with x counted forwards.
  Vec2 muzzle{0.0F, 2.0F};
  /// How many tiles wide the cone is at its far end.
  float spread = 4.0F;
  Ticks petrifies = toTicks(1.5F);
  /// If not 0, a parry turns the gazer itself to stone for this long.
  Ticks backfires = 0;
};

/// Turns to stone a target in its cone who is looking this way.
class GazeAttackComponent final : public AttackComponent {
 public:
  GazeAttackComponent(const AttackSpec& spec, const GazeSettings& settings)
      : AttackComponent(spec), settings_(settings) {}

 private:
  void testHit(Entity& target) override;
  void warn(Appearance& appearance, Warning base) const override;

  /// The cone is a little longer than the range, which is measured along the ground.
  float reach() const { return spec().range + 0.5F; }

  GazeSettings settings_;
};

}  // namespace anabasis
