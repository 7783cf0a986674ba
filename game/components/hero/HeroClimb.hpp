#pragma once

#include <optional>

#include "components/hero/HeroControls.hpp"

namespace anabasis {

class HeroMotor;

/// Shows the hero on a ladder. The rules of climbing are in rules/HeroMovement.
class HeroClimb final : public Component {
 public:
  HeroClimb() = default;
  [[deprecated("give the speed to HeroMotor")]] explicit HeroClimb(float speed)
      : forMotor_(speed) {}

  bool isActive() const;

  void create() override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(isActive()); }

  [[deprecated("use hero_rules::climbVelocity")]] Vec2 velocity() const;
  [[deprecated("use hero_rules::letGoOfLadder")]] void letGo();

 private:
  HeroMotor* motor_ = nullptr;
  std::optional<float> forMotor_;
};

}  // namespace anabasis
