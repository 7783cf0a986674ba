#pragma once

#include <span>
#include <vector>

#include "presentation/art/Atlas.hpp"
#include "presentation/art/Shelves.hpp"
#include "presentation/art/Sprite.hpp"

namespace anabasis {

/// A sheet's silhouettes, each grown on every side, and set further apart to make room. One of
/// these behind a sprite outlines it.
class Rims {
 public:
  static constexpr int widthTexels = 3;

  explicit Rims(std::span<const Atlas::Entry> entries);

  /// The rim of a whole sprite of the sheet. Its texels are those of image().
  Sprite of(const Sprite& sprite) const;
  /// The rims in white, given the sheet's image in any colours.
  sf::Image image(const sf::Image& sheet) const;

 private:
  /// Each sprite's texels on the sheet, with room for its rim.
  std::vector<sf::IntRect> grown_;
  Shelves shelves_;
};

}  // namespace anabasis
