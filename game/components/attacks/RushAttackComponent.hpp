#pragma once

#include <utility>

#include "components/attacks/Rain.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct RushSettings {
  /// In tiles a second.
  float speed = 13.0F;
  /// How many tiles it runs past where the target stood.
  float overshoot = 4.0F;
  /// How long a wall staggers it. With zero, a wall only ends the run.
  Ticks daze = 0;
  bool stopsOnHit = false;
  /// What falls round the target when a wall dazes the runner.
  RainSettings rubble;
};

/// Runs along the floor at the target and hits with its body. A ledge or a wall ends the run.
class RushAttackComponent : public AttackComponent {
 protected:
  RushAttackComponent(const AttackSpec& spec, RushSettings settings)
      : AttackComponent(spec), settings_(std::move(settings)) {}

 private:
  void beginStrike() override { endX_ = plannedEndX(); }
  void continueStrike() override;
  void testHit(Entity& target) override;
  void warn(Appearance& appearance, Warning base) const override;
  std::optional<float> strikeProgress() const override { return std::nullopt; }

  float plannedEndX() const;
  Vec2 strikingSize() const;

  RushSettings settings_;
  float endX_ = 0.0F;
};

}  // namespace anabasis
