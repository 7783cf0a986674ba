#pragma once

#include "components/attacks/RushAttackComponent.hpp"

namespace anabasis {

/// The rush that a ChargeTask starts. Its range is the aggro radius.
class ChargeComponent final : public RushAttackComponent {
 public:
  ChargeComponent(const AttackSpec& spec, const RushSettings& settings)
      : RushAttackComponent(spec, settings) {}

  /// The target is in range and in sight, the cooldown is over, and a token is to be had. Asking
  /// has no effect.
  bool isReady() const;
  /// Turns towards `position` and begins, if it is ready.
  void startCharge(Vec2 position);

  void update(Phase phase) override;

 private:
  /// The source to ask, if only a token stands between it and a charge.
  AITokenSource* sourceIfEager() const;
  void keepPlaceInLine();

  bool hasItsTurn_ = false;
};

}  // namespace anabasis
