#pragma once

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct ShockwaveSettings {
  /// In tiles and seconds.
  float reach = 3.5F;
  float speed = 12.0F;
  float height = 0.6F;
  /// It runs only the way the attacker faces.
  bool forwardOnly = false;
};

/// Sends a low wave along the ground to each side. The answer is to jump it.
class ShockwaveAttackComponent final : public AttackComponent {
 public:
  ShockwaveAttackComponent(const AttackSpec& spec, const ShockwaveSettings& settings)
      : AttackComponent(spec), settings_(settings) {}

  bool canReach(const Entity& target, Vec2 foot) const override;

 private:
  void beginStrike() override;
  void warn(Appearance& appearance, Warning base) const override;

  ShockwaveSettings settings_;
};

}  // namespace anabasis
