#pragma once

#include <array>
#include <cstddef>

#include <SFML/Graphics/Color.hpp>

namespace anabasis {

/// The colour of a range trial's band, counted from the nearest. All are legible on black.
inline sf::Color bandColour(std::size_t index) {
  constexpr std::array<sf::Uint32, 4> colours{0xE8553CFF, 0xF2C14EFF, 0x7FC4D4FF, 0xA9C47FFF};
  return sf::Color{colours[index % colours.size()]};
}

/// How far below the floor line the bands reach, in tiles.
inline constexpr float bandDepth = 0.85F;

}  // namespace anabasis
