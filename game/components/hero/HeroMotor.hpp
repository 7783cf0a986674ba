#pragma once

#include "components/hero/HeroJump.hpp"

namespace anabasis {

/// In tiles and seconds.
struct MotorSettings {
  float speed = 9.0F;
  float secondsToFullSpeed = 0.1F;
  /// Fractions of the speed, on the ground.
  float whileShielding = 0.35F;
  float whileThrusting = 0.45F;
  /// How much of a hit's knockback moves him. With 0, a hit does not stun him either.
  float lightness = 1.0F;
  Ticks hitStun = toTicks(0.2F);
};

/// Authors the hero's velocity from his run, jump, dash and climb. Box2D only keeps him out of the
/// terrain.
class HeroMotor final : public Component {
 public:
  explicit HeroMotor(const MotorSettings& settings)
      : Component{Phase::Movement}, settings_(settings) {}

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(speed_); }

 private:
  void run();

  MotorSettings settings_;
  HeroControls* controls_ = nullptr;
  HeroJump* jump_ = nullptr;
  PhysicsComponent* physics_ = nullptr;
  float speed_ = 0.0F;
  float tilesSinceStep_ = 0.0F;
};

}  // namespace anabasis
