#pragma once

#include <optional>

#include "components/health/Hit.hpp"
#include "components/hero/HeroControls.hpp"
#include "components/hero/rules/HeroSettings.hpp"

namespace anabasis {

class HeroMotor;

/// Shows the hero's dash, and lets every attack pass through him while it lasts. The rules of its
/// movement are in rules/HeroMovement.
class HeroDash final : public Component, public Defence {
 public:
  HeroDash() = default;
  [[deprecated("give the settings to HeroMotor")]] explicit HeroDash(const DashSettings& settings)
      : forMotor_(settings) {}

  bool isActive() const;
  /// In tiles a second.
  float speed() const;

  bool evades() const override { return isActive(); }
  HitResult intercept(const Hit& /*hit*/) override {
    return evades() ? HitResult::Missed : HitResult::Landed;
  }
  void create() override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

 private:
  const HeroMotor* motor_ = nullptr;
  std::optional<DashSettings> forMotor_;
};

bool isDashing(const Entity& entity);

}  // namespace anabasis
