#pragma once

#include "components/health/Hit.hpp"
#include "components/hero/HeroControls.hpp"

namespace anabasis {

struct ShieldSettings {
  /// A blow this soon after the shield goes up is parried.
  Ticks parryWindow = 8;
  /// From the start of one parry window to the next.
  Ticks parryCooldown = toTicks(0.5F);
};

/// Stops blockable hits from the front while it is held. The Aegis stops them from every side,
/// with no key held.
class HeroShield final : public Component, public Defence {
 public:
  explicit HeroShield(const ShieldSettings& settings)
      : Component{Phase::Attacks}, settings_(settings) {}

  bool isRaised() const { return raised_; }
  void grantAegis(Ticks duration) { aegisEndsAt_ = time().now() + duration; }
  Ticks aegisLeft() const { return std::max(aegisEndsAt_ - time().now(), 0); }
  /// Whether a shield of either sort is up, whichever way he faces.
  bool covers() const { return raised_ || aegisLeft() > 0; }

  HitResult intercept(const Hit& hit) override;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(raised_, parryOpenedAt_, aegisEndsAt_); }

 private:
  ShieldSettings settings_;
  bool raised_ = false;
  Ticks parryOpenedAt_ = longAgo;
  Ticks aegisEndsAt_ = longAgo;
};

}  // namespace anabasis
