#pragma once

#include <cstdint>
#include <vector>

#include "core/Box.hpp"

namespace anabasis {

enum class Tile : std::uint8_t { Empty, Solid, OneWay, Spikes, Ladder, River };

/// Whether the hero is hurt by the tile, and creatures keep out of it.
constexpr bool isHazard(Tile tile) {
  return tile == Tile::Spikes || tile == Tile::River;
}

/// A level's fixed terrain. Cell (0, 0) is the bottom left and covers [0, 1] by [0, 1].
class TileMap {
 public:
  TileMap() = default;
  TileMap(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  Box bounds() const { return {{}, {static_cast<float>(width_), static_cast<float>(height_)}}; }

  /// The tile in a cell. Empty outside the map.
  Tile at(int x, int y) const {
    const bool inside = x >= 0 && x < width_ && y >= 0 && y < height_;
    return inside ? tiles_[indexOf(x, y)] : Tile::Empty;
  }
  Tile at(Vec2 point) const { return at(cellOf(point.x), cellOf(point.y)); }
  void set(int x, int y, Tile tile) { tiles_.at(indexOf(x, y)) = tile; }

  /// Whether the cell's top bears weight from above only: a platform, or the head of a ladder.
  bool isOneWay(int x, int y) const;
  bool touches(const Box& box, Tile tile) const;
  bool touchesHazard(const Box& box) const {
    return touches(box, Tile::Spikes) || touches(box, Tile::River);
  }

  static int cellOf(float coordinate) { return static_cast<int>(std::floor(coordinate)); }

 private:
  std::size_t indexOf(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
           static_cast<std::size_t>(x);
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Tile> tiles_;
};

}  // namespace anabasis
