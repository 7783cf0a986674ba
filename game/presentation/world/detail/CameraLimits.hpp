#pragma once

#include <algorithm>

#include "presentation/world/Camera.hpp"

namespace anabasis {

/// How much shows of the rock beside and over a room.
inline constexpr float wallShown = 1.5F;

/// The centres from which all of `area` shows below the HUD.
inline Box centresShowing(const Box& area) {
  return {area.max - Camera::halfView + Vec2{0.0F, Camera::hudHeight}, area.min + Camera::halfView};
}

/// The middle of a room that fits the view. In a wider one, `centre` as far as shows its walls.
inline float keptAcross(const Box& room, float centre) {
  const float excess = room.size().x / 2 - Camera::halfView.x;
  const float play = excess > 0.0F ? excess + wallShown : 0.0F;
  return std::clamp(centre, room.centre().x - play, room.centre().x + play);
}

}  // namespace anabasis
