#pragma once

#include <SFML/Graphics/Rect.hpp>

namespace anabasis::inspector {

/// How the inspector shares out a window, in whole pixels. The game is shrunk, never covered.
struct Panes {
  explicit Panes(sf::Vector2u window);

  /// Of the text and the panels: 1 in a window of 1280 by 720.
  float scale = 1.0F;
  /// The game's whole picture, undistorted.
  sf::FloatRect stage;
  /// Under it: the overlays' switches, the transport and the timeline.
  sf::FloatRect dock;
  sf::FloatRect sidebar;
  sf::FloatRect status;
};

}  // namespace anabasis::inspector
