#pragma once

#include <algorithm>

#include <SFML/System/Vector2.hpp>

#include "core/Vec2.hpp"

namespace anabasis {

/// Everything is drawn in stage pixels, y down, and the stage is scaled to fit the window.
inline constexpr float stageWidth = 1280.0F;
inline constexpr float stageHeight = 720.0F;
inline constexpr float pixelsPerTile = 45.0F;
inline constexpr Vec2 halfStageInTiles{stageWidth / pixelsPerTile / 2,
                                       stageHeight / pixelsPerTile / 2};

/// A window's pixels to a stage pixel, when the stage fills it as far as it can.
inline float stageScaleIn(sf::Vector2u window) {
  const sf::Vector2f room{window};
  return std::min(room.x / stageWidth, room.y / stageHeight);
}

inline sf::Vector2f toStage(Vec2 tiles) {
  return {tiles.x * pixelsPerTile, -tiles.y * pixelsPerTile};
}

}  // namespace anabasis
