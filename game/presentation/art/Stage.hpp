#pragma once

#include <SFML/System/Vector2.hpp>

#include "core/Vec2.hpp"

namespace anabasis {

/// Everything is drawn in stage pixels, y down, and the stage is scaled to fit the window.
inline constexpr float stageWidth = 1280.0F;
inline constexpr float stageHeight = 720.0F;
inline constexpr float pixelsPerTile = 45.0F;

inline sf::Vector2f toStage(Vec2 tiles) {
  return {tiles.x * pixelsPerTile, -tiles.y * pixelsPerTile};
}

}  // namespace anabasis
