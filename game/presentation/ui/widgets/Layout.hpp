#pragma once

#include <optional>
#include <span>

#include <SFML/Graphics/Rect.hpp>

namespace anabasis {

/// The height of the HUD's band, with its border, in stage pixels.
inline constexpr float hudHeight = 60.0F;
/// The part of it that hides all that is behind.
inline constexpr float hudBandHeight = hudHeight - 12.0F;

inline float rightOf(const sf::FloatRect& box) {
  return box.left + box.width;
}
inline float bottomOf(const sf::FloatRect& box) {
  return box.top + box.height;
}
inline sf::Vector2f centreOf(const sf::FloatRect& box) {
  return {box.left + box.width / 2, box.top + box.height / 2};
}
inline sf::FloatRect boxAbout(sf::Vector2f centre, sf::Vector2f size) {
  return {centre - size / 2.0F, size};
}
inline sf::FloatRect inset(const sf::FloatRect& box, float by) {
  return {box.left + by, box.top + by, box.width - 2 * by, box.height - 2 * by};
}

/// The pixels of a window that show the stage: as large as fits, undistorted and centred.
sf::IntRect letterbox(sf::Vector2u window);
/// letterbox(), in fractions of the window.
sf::FloatRect letterboxViewport(sf::Vector2u window);
/// A box on the stage, in fractions of the window.
sf::FloatRect viewportOf(const sf::FloatRect& box, sf::Vector2u windowSize);
sf::Vector2f pixelToStage(sf::Vector2i pixel, sf::Vector2u window);

/// The place nearest to `wanted` that is inside `bounds` and clear of all that is `taken`.
std::optional<sf::FloatRect> placeClear(const sf::FloatRect& wanted, const sf::FloatRect& bounds,
                                        std::span<const sf::FloatRect> taken);

}  // namespace anabasis
