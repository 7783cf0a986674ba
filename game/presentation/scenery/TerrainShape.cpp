#include "presentation/scenery/TerrainShape.hpp"

#include <algorithm>

#include "presentation/scenery/StageBox.hpp"

namespace anabasis {

Tile TerrainShape::at(int x, int y) const {
  const int nearestX = std::max(0, std::min(x, tiles_.width() - 1));
  const int nearestY = std::max(0, std::min(y, tiles_.height() - 1));
  const Tile tile = tiles_.at(nearestX, nearestY);
  const bool continues = tile == Tile::Ladder ? x == nearestX : y == nearestY;
  const bool isBottomless = tile == Tile::River && y < nearestY;
  return tile == Tile::Solid || continues || isBottomless ? tile : Tile::Empty;
}

bool TerrainShape::isLedge(int x, int y) const {
  return at(x, y) == Tile::OneWay || (tiles_.isOneWay(x, y) && at(x, y + 1) == Tile::Empty);
}

RockRole TerrainShape::roleOf(int x, int y) const {
  if (!isRock(x, y)) {
    return RockRole::Open;
  }
  const bool openAbove = !isRock(x, y + 1);
  const bool openBelow = !isRock(x, y - 1);
  const bool openBeside = !isRock(x - 1, y) || !isRock(x + 1, y);
  if (openAbove || openBelow) {
    if (openBeside) {
      return RockRole::Corner;
    }
    return openAbove ? RockRole::Floor : RockRole::Ceiling;
  }
  if (openBeside) {
    return RockRole::Wall;
  }
  const bool buried =
      isRock(x - 1, y - 1) && isRock(x + 1, y - 1) && isRock(x - 1, y + 1) && isRock(x + 1, y + 1);
  return buried ? RockRole::Deep : RockRole::Corner;
}

float TerrainShape::ceilingAbove(Vec2 point, int reach) const {
  const int start = TileMap::cellOf(point.y);
  int y = start;
  while (y < start + reach && !isRock(TileMap::cellOf(point.x), y)) {
    ++y;
  }
  return static_cast<float>(y);
}

std::optional<Box> TerrainShape::openingIn(const Box& area) const {
  std::optional<Box> opening;
  for (int y = TileMap::cellOf(area.min.y); y <= TileMap::cellOf(area.max.y); ++y) {
    for (int x = TileMap::cellOf(area.min.x); x <= TileMap::cellOf(area.max.x); ++x) {
      if (!isRock(x, y)) {
        const Box cell = boxOfCells(x, y);
        const Box known = opening.value_or(cell);
        opening = Box{{std::min(known.min.x, cell.min.x), known.min.y},
                      {std::max(known.max.x, cell.max.x), cell.max.y}};
      }
    }
  }
  return opening;
}

}  // namespace anabasis
