#pragma once

#include <optional>

#include "core/Name.hpp"

namespace anabasis {

/// What a creature is doing in this frame.
struct FigureRequest {
  Name clip = "idle";
  /// How far through the clip, from 0 to 1. Without it the clip runs on its own time. A clip with a
  /// gait ignores it.
  std::optional<float> progress;
  /// Tiles a second the way the figure faces, or upwards on a ladder. Negative steps backwards.
  float speed = 0.0F;
  /// A clip for the upper body, or for the whole of it where `clip` leaves the legs free.
  Name overlay;
  std::optional<float> overlayProgress;
  /// The aim's angle above straight ahead, whichever way the figure faces.
  float aimDegrees = 0.0F;
};

}  // namespace anabasis
