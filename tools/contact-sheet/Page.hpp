#pragma once

#include <vector>

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Image.hpp>

#include "Frames.hpp"
#include "presentation/art/Palette.hpp"

namespace anabasis {

struct PageOptions {
  /// The magnification: 1 is the size in a 1280x720 window.
  float zoom = 1.0F;
  int widthPixels = 1800;
};

/// Sets the frames in rows, each on a ground line with a tick at every tile. Needs a display.
sf::Image renderPage(const std::vector<Frame>& frames, const Palette& palette, const sf::Font& font,
                     const PageOptions& options);

}  // namespace anabasis
