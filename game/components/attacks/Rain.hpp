#pragma once

#include <vector>

#include "components/health/Hit.hpp"
#include "entities/Appearance.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

/// Things that fall from above onto marked ground.
struct RainSettings {
  struct Drop {
    /// In tiles from the target, counted the way the attacker faces.
    float offset = 0.0F;
    /// How much later than the first it lands.
    Ticks delay = 0;
  };
  std::vector<Drop> drops;
  Name sprite = "rock";
  Ticks fallTime = toTicks(1.0F);
  /// In tiles.
  float diameter = 0.9F;
  float splash = 0.7F;
};

/// Lets them fall round the ground at `centre`. None falls beyond a wall.
void releaseRain(const Entity& attacker, const RainSettings& rain, Vec2 centre, const Hit& hit);
/// Marks where releaseRain() would land them.
void warnOfRain(const Entity& attacker, const RainSettings& rain, Vec2 centre, Warning base,
                Appearance& appearance);

}  // namespace anabasis
