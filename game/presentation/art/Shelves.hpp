#pragma once

#include <span>
#include <vector>

#include <SFML/Graphics/Rect.hpp>

namespace anabasis {

/// Rectangles side by side in one picture.
struct Shelves {
  sf::Vector2i size;
  /// The new top left corner of each rectangle, in the order given.
  std::vector<sf::Vector2i> corners;
};

/// Packs rectangles in rows, tallest first, each in the first row that has room. Only their sizes
/// count.
Shelves packOnShelves(std::span<const sf::IntRect> rectangles);

}  // namespace anabasis
