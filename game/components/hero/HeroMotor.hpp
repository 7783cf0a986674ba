#pragma once

#include "components/hero/HeroControls.hpp"
#include "components/hero/HeroJump.hpp"
#include "components/hero/rules/HeroMovement.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {

/// Holds the hero's HeroState, and runs the movement rules on his entity. They author his velocity,
/// and Box2D only keeps him out of the terrain.
class HeroMotor final : public Component {
 public:
  explicit HeroMotor(const HeroMovementSettings& settings)
      : Component{Phase::Input, Phase::Movement, Phase::Contacts}, settings_(settings) {}
  [[deprecated("pass a HeroMovementSettings")]] explicit HeroMotor(const MotorSettings& run)
      : HeroMotor(HeroMovementSettings{.run = run}) {}

  HeroState& state() { return state_; }
  const HeroState& state() const { return state_; }
  HeroMode mode() const { return state_.modeAt(time().now()); }
  HeroMovementSettings& settings() { return settings_; }
  const HeroMovementSettings& settings() const { return settings_; }
  /// When he last came down hard.
  Ticks landedAt() const { return landedAt_; }

  /// The hero and his surroundings as they are now, for a rule to work on.
  HeroStep beginStep() const;
  /// Carries out what the rule asked for: a turn, a nudge and a cue.
  void endStep(const HeroStep& step);

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(state_.speed); }

 private:
  void move(HeroStep& step);
  void cueFootsteps();

  HeroMovementSettings settings_;
  HeroState state_;
  HeroControls* controls_ = nullptr;
  PhysicsComponent* physics_ = nullptr;
  Ticks landedAt_ = longAgo;
  float tilesSinceStep_ = 0.0F;
};

}  // namespace anabasis
