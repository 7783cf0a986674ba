#pragma once

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

/// A flyer's dive through the point it aimed at. It climbs away as it recovers.
class SwoopAttackComponent final : public AttackComponent {
 public:
  /// In tiles a second.
  static constexpr float usualSpeed = 11.0F;

  /// `speed` is in tiles a second.
  SwoopAttackComponent(const AttackSpec& spec, float speed)
      : AttackComponent(spec), speed_(speed) {}

  void update(Phase phase) override;

 private:
  void beginStrike() override;
  void continueStrike() override;
  void testHit(Entity& target) override;
  void warn(Appearance& appearance, Warning base) const override;

  Vec2 plannedDive() const;
  /// Where its middle would end up: at its full length, or at the terrain.
  Vec2 plannedEnd() const;

  float speed_;
  Vec2 dive_;
  Ticks diveLasts_ = 0;
};

}  // namespace anabasis
