#include "physics/Outline.hpp"

namespace anabasis {
namespace {

/// How far the side walls reach above and below the map.
constexpr int wallOverhang = 32;

/// Follows the border of the solid tiles with the solid side on its left hand.
class Tracer {
 public:
  explicit Tracer(const TileMap& map)
      : map_(map), floorTraced_(indexOf({-1, map.height() + wallOverhang})) {}

  std::vector<Loop> traceAll() {
    std::vector<Loop> loops;
    for (int y = -wallOverhang; y < map_.height() + wallOverhang; ++y) {
      for (int x = -1; x <= map_.width(); ++x) {
        if (solid({x, y}) && !solid({x, y + 1}) && !floorTraced_[indexOf({x, y})]) {
          loops.push_back(traceFrom({x, y}));
        }
      }
    }
    return loops;
  }

 private:
  struct Cell {
    int x;
    int y;
    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Cell&) const = default;
  };

  bool solid(Cell cell) const {
    if (cell.x == -1 || cell.x == map_.width()) {
      return cell.y >= -wallOverhang && cell.y < map_.height() + wallOverhang;
    }
    return map_.at(cell.x, cell.y) == Tile::Solid;
  }

  std::size_t indexOf(Cell cell) const {
    const int index = (cell.y + wallOverhang) * (map_.width() + 2) + cell.x + 1;
    return static_cast<std::size_t>(index);
  }

  /// Traces one loop. Every loop has a floor somewhere, so it starts westwards along the top of a
  /// cell.
  Loop traceFrom(const Cell start) {
    constexpr Cell west{-1, 0};
    Loop corners;
    Cell cell = start;
    Cell heading = west;
    do {
      if (heading == west) {
        floorTraced_[indexOf(cell)] = true;
      }
      const Cell outwards{heading.y, -heading.x};
      const Cell ahead = cell + heading;
      if (solid(ahead) && !solid(ahead + outwards)) {
        cell = ahead;
        continue;
      }
      const Cell twiceCorner = cell + cell + heading + outwards + Cell{1, 1};
      corners.push_back(Vec2{static_cast<float>(twiceCorner.x), static_cast<float>(twiceCorner.y)} *
                        0.5F);
      if (solid(ahead)) {
        cell = ahead + outwards;
        heading = outwards;
      } else {
        heading = {-outwards.x, -outwards.y};
      }
    } while (cell != start || heading != west);
    return corners;
  }

  const TileMap& map_;
  std::vector<bool> floorTraced_;
};

}  // namespace

std::vector<Loop> traceOutlines(const TileMap& map) {
  return Tracer{map}.traceAll();
}

std::vector<PlatformSpan> findPlatforms(const TileMap& map) {
  std::vector<PlatformSpan> spans;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (!map.isOneWay(x, y)) {
        continue;
      }
      if (!map.isOneWay(x - 1, y)) {
        spans.push_back({static_cast<float>(x), 0.0F, static_cast<float>(y + 1)});
      }
      spans.back().right = static_cast<float>(x + 1);
    }
  }
  return spans;
}

}  // namespace anabasis
