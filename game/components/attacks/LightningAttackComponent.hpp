#pragma once

#include <vector>

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct LightningSettings {
  struct Bolt {
    /// In tiles from the target, counted the way the attacker faces.
    float offset = 0.0F;
    /// From the start of the strike.
    Ticks delay = 0;
  };

  static constexpr Ticks flash = toTicks(0.15F);

  std::vector<Bolt> bolts;
  /// In tiles.
  float width = 1.4F;
};

/// Marks the ground around the target, then drops a bolt on each mark.
class LightningAttackComponent final : public AttackComponent {
 public:
  LightningAttackComponent(const AttackSpec& spec, LightningSettings settings)
      : AttackComponent(spec), settings_(std::move(settings)) {}

 private:
  Vec2 aimAt(const Entity& target) const override;
  void continueStrike() override;
  void testHit(Entity& target) override;
  void warn(Appearance& appearance, Warning base) const override;

  /// From the ground up to the roof or the sky. None if the bolt's spot is beyond a wall.
  std::optional<Box> columnOf(const LightningSettings::Bolt& bolt) const;
  /// Negative until it falls.
  Ticks ageOf(const LightningSettings::Bolt& bolt) const;

  LightningSettings settings_;
};

}  // namespace anabasis
