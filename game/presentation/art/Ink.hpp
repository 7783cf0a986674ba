#pragma once

#include <algorithm>
#include <cstdint>

#include <SFML/Graphics/Color.hpp>

/// The colours of the HUD, the panels and the marks in the world, the same in every region.
namespace anabasis::ink {

/// As 0xRRGGBBAA, for constants of other types than sf::Color.
namespace rgba {
inline constexpr std::uint32_t black = 0x17100dff;
inline constexpr std::uint32_t umber = 0x332118ff;
inline constexpr std::uint32_t clay = 0xd9803fff;
inline constexpr std::uint32_t red = 0x7c2a1cff;
inline constexpr std::uint32_t scarlet = 0xe8553cff;
inline constexpr std::uint32_t ivory = 0xf4e6c8ff;
inline constexpr std::uint32_t ash = 0xab9a82ff;
inline constexpr std::uint32_t gold = 0xf2c14eff;
}  // namespace rgba

inline const sf::Color black{rgba::black};
inline const sf::Color umber{rgba::umber};
inline const sf::Color clay{rgba::clay};
inline const sf::Color red{rgba::red};
inline const sf::Color scarlet{rgba::scarlet};
inline const sf::Color ivory{rgba::ivory};
inline const sf::Color ash{rgba::ash};
inline const sf::Color gold{rgba::gold};

// Only for marks in the world.
inline const sf::Color dark{0x1a1210ff};
inline const sf::Color white{0xfffbeeff};
inline const sf::Color vermilion{0xf04428ff};

/// `colour` with its alpha multiplied by `opacity`, which is held between 0 and 1.
inline sf::Color faded(sf::Color colour, float opacity) {
  colour.a = static_cast<sf::Uint8>(static_cast<float>(colour.a) * std::clamp(opacity, 0.0F, 1.0F));
  return colour;
}

}  // namespace anabasis::ink
