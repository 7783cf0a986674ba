#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "core/TileMap.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// A whole map in flat colours, for a view from so far off that ornament would be noise. It is one
/// texture, so a frame costs the same on a map of any size. It needs a display.
class TerrainChart {
 public:
  TerrainChart(const TileMap& map, const TerrainStyle& style);

  /// In the coordinates of toStage().
  void draw(sf::RenderTarget& target, float opacity);

 private:
  int texelsPerTile_;
  sf::Texture texture_;
};

}  // namespace anabasis
