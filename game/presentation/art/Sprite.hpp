#pragma once

#include <SFML/Graphics/Rect.hpp>

namespace sf {
class Texture;
}

namespace anabasis {

class SpriteSheet;

/// One drawing on a sheet. Cheap to copy, and valid for as long as its sheet.
struct Sprite {
  const SpriteSheet* sheet = nullptr;
  sf::FloatRect texels;
  /// The sprite's rectangle in stage pixels from the pivot, y down.
  sf::FloatRect bounds;
  /// If set, `texels` are of this texture, and not of the sheet from which it was copied.
  const sf::Texture* copy = nullptr;

  /// Texels to a stage pixel.
  float density() const { return texels.width / bounds.width; }
  /// The part inside `window`, which is measured like `bounds`. A pattern that is drawn past its
  /// repeat and cropped back to it joins its neighbour without a seam.
  Sprite cropped(const sf::FloatRect& window) const;
};

}  // namespace anabasis
