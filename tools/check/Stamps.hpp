#pragma once

#include <vector>

#include "content/convert/Bitmap.hpp"
#include "presentation/art/SpriteBatch.hpp"

namespace anabasis {

/// Sprites about a foot point, to be drawn without a display.
class Stamps {
 public:
  /// Every sprite in `batch` must be from `sheet`.
  void add(const SpriteBatch& batch, const SpriteSheet& sheet);

  /// How far they reach to either side of the foot, and above it, in stage pixels.
  sf::Vector2f reach() const;
  /// Draws them with the foot at the bottom centre.
  void drawOn(Bitmap& picture, float zoom) const;

 private:
  struct Placed {
    const SpriteSheet* sheet = nullptr;
    sf::FloatRect texels;
    /// From the unit square to the stage.
    sf::Transform transform;
  };

  std::vector<Placed> placed_;
};

}  // namespace anabasis
