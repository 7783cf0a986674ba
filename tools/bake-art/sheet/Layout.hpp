#pragma once

#include <vector>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>

namespace anabasis {

/// Sprites side by side in one picture, in pixels.
struct Layout {
  sf::Vector2i size;
  /// Where each sprite lies, and where its pivot is.
  std::vector<sf::IntRect> cells;
  std::vector<sf::Vector2i> origins;
};

/// Packs sprites on shelves, tallest first. Each extent is relative to its sprite's pivot.
Layout pack(const std::vector<sf::IntRect>& extents);

/// The extents of what `image` shows in each cell, grown by `margin` on every side.
std::vector<sf::IntRect> paintedExtents(const sf::Image& image, const Layout& layout, int margin);

}  // namespace anabasis
