#pragma once

#include <cmath>

#include "presentation/art/Stage.hpp"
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
  [[deprecated("a piece is drawn from its copy whenever it has one")]] bool usesCopies;
  /// The screen's pixels to a stage pixel.
  float zoom = 1.0F;

  /// The nearest point on the screen's grid of pixels.
  Vec2 snapped(Vec2 tiles) const {
    const float pixels = zoom * pixelsPerTile;
    // Round numbers often fall on half a pixel, which must always go the same way.
    constexpr float half = 0.5371F;
    return Vec2{std::floor(tiles.x * pixels + half), std::floor(tiles.y * pixels + half)} *
           (1.0F / pixels);
  }
};

}  // namespace anabasis
