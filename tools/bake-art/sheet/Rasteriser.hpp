#pragma once

#include <string>

#include <SFML/Graphics/Image.hpp>

namespace anabasis {

/// Turns SVG text into pixels by running rsvg-convert.
struct Rasteriser {
  std::string program;
  /// Its temporary files are named by adding an extension to this.
  std::string scratchStem;

  sf::Image render(const std::string& svg) const;
};

}  // namespace anabasis
