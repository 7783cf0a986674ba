#include "presentation/scenery/TerrainShape.hpp"

#include <algorithm>

#include "presentation/scenery/CellWindow.hpp"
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

std::vector<Box> TerrainShape::openingsIn(const Box& area) const {
  // Each of these cells is centred on the point where four of the map's meet.
  constexpr Vec2 halfTile{0.5F, 0.5F};
  std::vector<Box> openings;
  CellWindow{{area.min + halfTile, area.max + halfTile}}.forEachRowRun(
      [&](int x, int y) {
        return !(isRock(x - 1, y - 1) && isRock(x, y - 1) && isRock(x - 1, y) && isRock(x, y));
      },
      [&](const Box& cells, bool) {
        const Box run{cells.min - halfTile, cells.max - halfTile};
        const auto below = std::ranges::find_if(openings, [&](const Box& other) {
          return other.min.x == run.min.x && other.max == Vec2{run.max.x, run.min.y};
        });
        if (below != openings.end()) {
          below->max = run.max;
        } else {
          openings.push_back(run);
        }
      });
  return openings;
}

}  // namespace anabasis
