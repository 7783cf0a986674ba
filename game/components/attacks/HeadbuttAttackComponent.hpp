#pragma once

#include "components/attacks/RushAttackComponent.hpp"

namespace anabasis {

/// A rush that an event asks for, and that ends on the first thing it hits.
class HeadbuttAttackComponent final : public RushAttackComponent {
 public:
  HeadbuttAttackComponent(const AttackSpec& spec, const RushSettings& settings)
      : RushAttackComponent(
            spec, {settings.speed, settings.overshoot, settings.daze, true, settings.rubble}) {}
};

}  // namespace anabasis
