#pragma once

#include <optional>
#include <vector>

#include "core/MapLimits.hpp"
#include "core/TileMap.hpp"
#include "data/Value.hpp"

namespace anabasis {

inline constexpr std::size_t maxSpawns = 20'000;
/// The limit on the terrain's complexity. Each corner of rock and each platform is a shape in the
/// physics world.
inline constexpr std::size_t maxTerrainShapes = 200'000;

/// The terrain that a map character stands for, if it does.
std::optional<Tile> tileOf(char symbol);

struct MapDrawing {
  /// A character that is not terrain.
  struct Symbol {
    std::string character;
    Vec2 foot;
    Place place;
  };

  TileMap terrain;
  /// The characters that are not terrain, in reading order.
  std::vector<Symbol> symbols;
};

/// The map character for a river, unless the content has a kind with this symbol.
inline constexpr char riverSymbol = '~';

/// Reads a list of rows, top first. Short rows are filled with empty cells.
MapDrawing readMap(const Value& rows, bool hasRivers = true);

}  // namespace anabasis
