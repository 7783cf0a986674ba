#pragma once

#include "components/health/Hit.hpp"
#include "components/hero/HeroControls.hpp"

namespace anabasis {

struct DashSettings {
  /// In tiles.
  float length = 4.0F;
  Ticks duration = toTicks(0.18F);
  /// From the end of one dash to the next.
  Ticks cooldown = toTicks(0.5F);
};

/// A short, level burst that passes through every attack. There is one for each jump.
class HeroDash final : public Component, public Defence {
 public:
  explicit HeroDash(const DashSettings& settings) : Component{Phase::Input}, settings_(settings) {}

  bool isActive() const { return !time().reached(endsAt_); }
  /// In tiles a second.
  float speed() const { return settings_.length / toSeconds(settings_.duration); }

  HitResult intercept(const Hit& /*hit*/) override {
    return isActive() ? HitResult::Missed : HitResult::Landed;
  }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(endsAt_, charged_); }

 private:
  DashSettings settings_;
  Ticks endsAt_ = longAgo;
  bool charged_ = true;
};

bool isDashing(const Entity& entity);

}  // namespace anabasis
