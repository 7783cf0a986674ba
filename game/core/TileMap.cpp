#include "core/TileMap.hpp"

namespace anabasis {

TileMap::TileMap(int width, int height)
    : width_(width), height_(height), tiles_(indexOf(0, height), Tile::Empty) {}

bool TileMap::isOneWay(int x, int y) const {
  const Tile tile = at(x, y);
  return tile == Tile::OneWay || (tile == Tile::Ladder && at(x, y + 1) == Tile::Empty);
}

bool TileMap::touches(const Box& box, Tile tile) const {
  for (int y = cellOf(box.min.y); y <= cellOf(box.max.y); ++y) {
    for (int x = cellOf(box.min.x); x <= cellOf(box.max.x); ++x) {
      if (at(x, y) == tile) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace anabasis
