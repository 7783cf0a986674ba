#pragma once

#include <optional>

#include "components/hero/HeroControls.hpp"
#include "components/hero/rules/JumpArc.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {

class HeroMotor;

/// Shows the hero's jumps, falls and landings. Their rules are in rules/HeroMovement.
class HeroJump final : public Component {
 public:
  HeroJump() = default;
  [[deprecated("give the settings to HeroMotor")]] explicit HeroJump(const JumpSettings& settings)
      : forMotor_(settings) {}

  /// Ends any jump, and sets the vertical speed.
  [[deprecated("use hero_rules::setRise")]] void setSpeed(float speed);
  [[deprecated("use HeroState::dropEndsAt")]] bool isDropping() const;

  void create() override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

  [[deprecated("use hero_rules::tryJump")]] void heedControls();
  [[deprecated("use hero_rules::applyGravity")]] float advance();

 private:
  HeroMotor* motor_ = nullptr;
  std::optional<JumpSettings> forMotor_;
};

}  // namespace anabasis
