#pragma once

#include "components/attacks/Aiming.hpp"
#include "components/attacks/Rain.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis {

/// Marks the ground round the target, and lets something fall on each mark.
class RainAttackComponent final : public AttackComponent {
 public:
  RainAttackComponent(const AttackSpec& spec, RainSettings settings)
      : AttackComponent(spec), settings_(std::move(settings)) {}

 private:
  Vec2 aimAt(const Entity& target) const override {
    return groundUnder(scene(), target.position());
  }
  void beginStrike() override { releaseRain(entity(), settings_, aim(), makeHit()); }
  void warn(Appearance& appearance, Warning base) const override {
    // From the strike on, what falls shows the marks.
    if (!base.striking) {
      warnOfRain(entity(), settings_, aim(), base, appearance);
    }
  }

  RainSettings settings_;
};

}  // namespace anabasis
