#pragma once

#include "presentation/scenery/SkyLight.hpp"

namespace anabasis {

/// Scenery is kept this many pixels off the screen's grid, or an edge at half a pixel would round
/// either way.
inline constexpr float gridBias = 0.1F;

/// What one frame shows.
struct SceneryView {
  Box visible;
  /// Rock hides all of `visible` that is outside this.
  Box opening;
  SkyLight light;
  float seconds = 0.0F;
  /// How far the scenery will be moved as it is drawn, to put the level on the screen's pixels.
  Vec2 nudge;
  /// True when a stage pixel is one of the screen's, and pieces are drawn from their SceneryCopies.
  bool usesCopies = false;
};

}  // namespace anabasis
