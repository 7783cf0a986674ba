#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/TileMap.hpp"

namespace anabasis {

/// The part that a cell plays in the border round a mass of rock.
enum class RockRole : std::uint8_t {
  /// Not rock.
  Open,
  Floor,
  Ceiling,
  Wall,
  /// Where a border turns or ends.
  Corner,
  /// Touches nothing open, even diagonally.
  Deep,
};

/// A map as the scenery sees it: continued without end past its edges.
class TerrainShape {
 public:
  explicit TerrainShape(TileMap tiles) : tiles_(std::move(tiles)) {}

  /// Outside the map, the nearest tile. Platforms and spikes continue only sideways, ladders
  /// only up and down, and rivers every way but up.
  Tile at(int x, int y) const;
  bool isRock(int x, int y) const { return at(x, y) == Tile::Solid; }
  /// Whether the cell is a platform, or the top of a ladder.
  bool isLedge(int x, int y) const;
  RockRole roleOf(int x, int y) const;

  /// The height of the first rock above `point`, looking no further than `reach` tiles.
  float ceilingAbove(Vec2 point, int reach) const;
  /// A box round all of `area` that is not rock, if any.
  std::optional<Box> openingIn(const Box& area) const;
  /// Boxes that do not overlap, and that cover all of `area` but what is half a tile deep in rock.
  std::vector<Box> openingsIn(const Box& area) const;

 private:
  TileMap tiles_;
};

}  // namespace anabasis
