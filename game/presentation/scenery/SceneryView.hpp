#pragma once

#include "presentation/scenery/SkyLight.hpp"

namespace anabasis {

/// What one frame shows.
struct SceneryView {
  Box visible;
  /// Rock hides all of `visible` that is outside this.
  Box opening;
  SkyLight light;
  float seconds = 0.0F;
};

}  // namespace anabasis
