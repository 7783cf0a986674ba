#pragma once

#include "components/health/Hit.hpp"
#include "components/hero/HeroControls.hpp"
#include "components/hero/rules/HeroSettings.hpp"

namespace anabasis {

class HeroMotor;

/// Stops blockable hits from the front while it is held. The Aegis stops them from every side,
/// with no key held.
class HeroShield final : public Component, public Defence {
 public:
  explicit HeroShield(const ShieldSettings& settings)
      : Component{Phase::Attacks}, settings_(settings) {}

  bool isRaised() const;
  /// From 0 to 1: how near it is to breaking. It is 1 while broken.
  float strain() const;
  void grantAegis(Ticks duration) { aegisEndsAt_ = time().now() + duration; }
  Ticks aegisLeft() const { return std::max(aegisEndsAt_ - time().now(), 0); }
  /// Whether a shield of either sort is up, whichever way he faces.
  bool covers() const { return isRaised() || aegisLeft() > 0; }

  HitResult intercept(const Hit& hit) override;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

 private:
  ShieldSettings settings_;
  HeroMotor* motor_ = nullptr;
  Ticks aegisEndsAt_ = longAgo;
};

}  // namespace anabasis
