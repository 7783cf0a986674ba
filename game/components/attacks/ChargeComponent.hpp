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
  bool isReady() const { return !whyNotReady(); }
  Rejection whyNotReady() const { return whyNotReadyAt(perception().targetDistance()); }
  /// whyNotReady(), if the target were at `distance`.
  Rejection whyNotReadyAt(std::optional<float> distance) const;
  /// Turns towards `position` and begins, if it is ready.
  void startCharge(Vec2 position);

  void update(Phase phase) override;

  [[deprecated("use whyNotReady")]] Rejection checkReadiness() const { return whyNotReady(); }

 private:
  /// Why it would not take a token, once any other attack of its creature is over.
  Rejection whyNotEager(std::optional<float> distance) const;
  void keepPlaceInLine();

  bool hasItsTurn_ = false;
};

}  // namespace anabasis
