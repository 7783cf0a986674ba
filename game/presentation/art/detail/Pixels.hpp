#pragma once

#include <SFML/Graphics/Image.hpp>

namespace anabasis {

/// Makes `image` clear and of this size, and gives its bytes to fill. sf::Image offers only to copy
/// a whole picture, which would hold a large one twice.
inline sf::Uint8* blankPixels(sf::Image& image, sf::Vector2u size) {
  image.create(size.x, size.y, sf::Color::Transparent);
  return const_cast<sf::Uint8*>(image.getPixelsPtr());
}

}  // namespace anabasis
