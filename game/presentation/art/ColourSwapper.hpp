#pragma once

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

#include "presentation/art/Palette.hpp"

namespace anabasis {

/// Swaps the fixed colours of a baked sheet. A texel on an edge is a blend of two colours, so each
/// is taken apart into the pair that explains it best, and only the swapped share of it changes.
class ColourSwapper {
 public:
  using Channels = std::array<float, 3>;

  /// `inks` are all the fixed colours that the sheet was drawn with.
  ColourSwapper(std::span<const sf::Color> inks, const ColourSwaps& swaps);

  /// What to add to the red, green and blue of a texel of this colour.
  const Channels& shiftOf(sf::Color colour);

 private:
  struct Ink {
    Channels colour;
    Channels shift;
  };

  Channels shiftOfBestBlend(const Channels& colour) const;

  std::vector<Ink> inks_;
  std::unordered_map<sf::Uint32, Channels> known_;
};

}  // namespace anabasis
