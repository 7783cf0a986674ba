#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <imgui.h>

#include "core/Box.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis::inspector {

/// Between tiles and the window's pixels.
struct Lens {
  /// Where the game's picture is in the window.
  sf::FloatRect stage;
  /// The point of the level at its centre.
  Vec2 centre;
  /// 1 is the game's own scale.
  float zoom = 1.0F;

  float tile() const { return zoom * pixelsPerTile * stage.width / stageWidth; }
  ImVec2 pixelOf(Vec2 point) const {
    return {stage.left + stage.width / 2 + (point.x - centre.x) * tile(),
            stage.top + stage.height / 2 - (point.y - centre.y) * tile()};
  }
  Vec2 pointAt(ImVec2 pixel) const {
    return centre +
           Vec2{pixel.x - stage.left - stage.width / 2, stage.top + stage.height / 2 - pixel.y} *
               (1 / tile());
  }
  Box visible() const {
    return Box::around(centre, Vec2{stage.width, stage.height} * (0.5F / tile()));
  }
};

}  // namespace anabasis::inspector
