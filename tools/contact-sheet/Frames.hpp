#pragma once

#include <string>
#include <vector>

#include "presentation/art/SpriteBatch.hpp"
#include "presentation/figures/Figure.hpp"

namespace anabasis {

/// One picture on the sheet, drawn about a foot point at the origin.
struct Frame {
  std::string label;
  SpriteBatch picture;
  float tilesTravelled = 0.0F;
  bool startsRow = false;
};

struct FrameOptions {
  /// Frames for each clip. With 1, a clip is shown at its most typical moment.
  int count = 1;
  std::string overlay;
  float aimDegrees = 0.0F;
};

/// The frames of a clip, evenly spaced through it, or through the overlay if there is one.
std::vector<Frame> framesOfClip(const Figure& figure, const Clip& clip,
                                const FrameOptions& options);

std::vector<Frame> framesOfShatter(const Figure& figure, int count);

/// The idle figure flashed, turned to stone, faded, squashed and facing left.
std::vector<Frame> framesOfLooks(const Figure& figure);

}  // namespace anabasis
