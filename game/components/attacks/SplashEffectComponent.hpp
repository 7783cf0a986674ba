#pragma once

#include "entities/Entity.hpp"

namespace anabasis {

/// Plays a splash once, then removes its entity. It does no damage.
class SplashEffectComponent final : public Component {
 public:
  SplashEffectComponent() : Component{Phase::Death} {}

  void update(Phase /*phase*/) override {
    if (++age_ >= duration) {
      entity().remove();
    }
  }
  void describe(Appearance& appearance) const override {
    appearance.offer(PoseRank::Action, "splash", fractionOf(age_, duration));
  }

 private:
  static constexpr Ticks duration = toTicks(0.6F);

  Ticks age_ = 0;
};

}  // namespace anabasis
