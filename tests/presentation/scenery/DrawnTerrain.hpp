#pragma once

#include <string_view>
#include <vector>

#include "presentation/scenery/TerrainShape.hpp"

namespace anabasis {

/// Rows from the top: # is rock, = a platform, ^ spikes, H a ladder and ~ a river.
inline TerrainShape drawnTerrain(const std::vector<std::string_view>& rows) {
  constexpr std::string_view symbolsInTileOrder = ".#=^H~";
  TileMap tiles{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  int y = tiles.height();
  for (const std::string_view row : rows) {
    --y;
    int x = 0;
    for (const char symbol : row) {
      tiles.set(x++, y, static_cast<Tile>(symbolsInTileOrder.find(symbol)));
    }
  }
  return TerrainShape{tiles};
}

}  // namespace anabasis
