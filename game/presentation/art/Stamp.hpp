#pragma once

#include <SFML/Graphics/Image.hpp>

#include "presentation/art/Sprite.hpp"

namespace anabasis {

/// A sprite redrawn at the size at which it is shown, one texel to a pixel.
struct Stamp {
  /// `sheetImage` is that of the sprite's sheet. A negative `scale` mirrors. The texels will fall
  /// on whole pixels when the pivot is `phase` past one.
  Stamp(const Sprite& sprite, const sf::Image& sheetImage, sf::Vector2f scale, sf::Vector2f phase);

  sf::Image image;
  /// The image's rectangle in pixels from the pivot, with the scale applied.
  sf::FloatRect bounds;
};

}  // namespace anabasis
