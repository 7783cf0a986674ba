#pragma once

#include <algorithm>

#include <SFML/Graphics/Color.hpp>

/// The colours of the HUD and the panels, which are the same in every region.
namespace anabasis::ink {

inline const sf::Color black{0x17, 0x10, 0x0d};
inline const sf::Color umber{0x33, 0x21, 0x18};
inline const sf::Color clay{0xd9, 0x80, 0x3f};
inline const sf::Color red{0x7c, 0x2a, 0x1c};
inline const sf::Color scarlet{0xe8, 0x55, 0x3c};
inline const sf::Color ivory{0xf4, 0xe6, 0xc8};
inline const sf::Color ash{0xab, 0x9a, 0x82};
inline const sf::Color gold{0xf2, 0xc1, 0x4e};

inline sf::Color faded(sf::Color colour, float opacity) {
  colour.a = static_cast<sf::Uint8>(static_cast<float>(colour.a) * std::clamp(opacity, 0.0F, 1.0F));
  return colour;
}

}  // namespace anabasis::ink
