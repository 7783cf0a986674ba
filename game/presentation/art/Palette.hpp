#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include <SFML/Graphics/Color.hpp>

#include "data/ContentFiles.hpp"

namespace anabasis {

/// Colours of a sheet that are painted as others: pairs of from and to, as sf::Color::toInteger().
using ColourSwaps = std::vector<std::pair<sf::Uint32, sf::Uint32>>;

/// The colours of a region. A default palette leaves a sheet as it was drawn.
struct Palette {
  sf::Color figure{0x17, 0x10, 0x0d};
  sf::Color incision{0xd9, 0x80, 0x3f};
  sf::Color skyTop{0xc9, 0x67, 0x2f};
  sf::Color skyBottom{0xeb, 0xa5, 0x5c};
  /// `red`, `ivory` and `gold` are the same in every region.
  sf::Color red{0x7c, 0x2a, 0x1c};
  sf::Color ivory{0xf4, 0xe6, 0xc8};
  sf::Color gold{0xf2, 0xc1, 0x4e};
  /// For a recoloured creature. A region has none.
  ColourSwaps swaps;

  /// The "palette" of regions/<region>.json.
  static Palette load(const ContentFiles& files, std::string_view region);
  static Palette read(const Value& palette);
};

/// The file of a region, laid over those that it inherits. An unknown region is a DataError that
/// offers the nearest name.
Value readRegionFile(const ContentFiles& files, std::string_view region);

/// Reads "#rrggbb" or "#rrggbbaa".
sf::Color readColour(const Value& text);

/// Blends two colours: `from` at 0, `to` at 1.
sf::Color mix(sf::Color from, sf::Color to, float fraction);

}  // namespace anabasis
