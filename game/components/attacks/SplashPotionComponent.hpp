#pragma once

#include "components/items/Pulses.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// Makes a projectile a potion: where it smashes it splashes, and poisons a hero within `radius`
/// tiles who has no shield up.
class SplashPotionComponent final : public Component {
 public:
  SplashPotionComponent(const Name& thrower, float radius, const Dose& poison)
      : thrower_(thrower), radius_(radius), poison_(poison) {}

  void create() override;

 private:
  void smash(Vec2 point);

  Name thrower_;
  float radius_;
  Dose poison_;
};

}  // namespace anabasis
