#include "ai/navigation/Floors.hpp"

namespace anabasis {
namespace {

bool isFloor(const TileMap& map, int x, int level) {
  const bool bears = map.at(x, level - 1) == Tile::Solid || map.isOneWay(x, level - 1);
  return bears && map.at(x, level) != Tile::Solid;
}

bool hasHeadroom(const TileMap& map, int x, int level, float height) {
  for (int row = 0; static_cast<float>(row) < height; ++row) {
    const Tile tile = map.at(x, level + row);
    if (tile == Tile::Solid || isHazard(tile)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Span> findSpans(const TileMap& map, Vec2 bodySize) {
  const float inset = bodySize.x / 2 + Mobility::margin;
  std::vector<Span> spans;
  for (int level = 1; level <= map.height(); ++level) {
    for (int x = 0; x < map.width(); ++x) {
      const int first = x;
      while (isFloor(map, x, level) && hasHeadroom(map, x, level, bodySize.y)) {
        ++x;
      }
      const Span span{level, static_cast<float>(first) + inset, static_cast<float>(x) - inset};
      if (span.left <= span.right) {
        spans.push_back(span);
      }
    }
  }
  return spans;
}

std::optional<int> floorUnder(const TileMap& map, Vec2 foot) {
  // In tiles. Somebody can stand with the foot point past an edge, or a little below the floor.
  constexpr float overhang = 0.4F;
  constexpr float sinking = 0.1F;
  for (int level = std::min(TileMap::cellOf(foot.y + sinking), map.height());
       level > 0 && map.at(TileMap::cellOf(foot.x), level) != Tile::Solid; --level) {
    if (isFloor(map, TileMap::cellOf(foot.x - overhang), level) ||
        isFloor(map, TileMap::cellOf(foot.x + overhang), level)) {
      return level;
    }
  }
  return std::nullopt;
}

}  // namespace anabasis
