#pragma once

#include <span>
#include <vector>

#include "content/Level.hpp"
#include "presentation/scenery/TerrainShape.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// The terrain as the player is shown it: a hidden room is rock until it has been seen.
class HiddenRooms {
 public:
  static constexpr float fadeSeconds = 0.45F;

  HiddenRooms(TileMap tiles, std::span<const LevelRoom> rooms);

  /// `seen` is View::roomsSeen. A room that leaves it, as in a replay, shuts at once.
  void advance(const std::vector<bool>& seen, float seconds);

  /// The map as it is, with every room open.
  const TileMap& tiles() const { return tiles_; }
  /// The map, with rock in each room that is still shut.
  const TerrainShape& shape() const { return shape_; }
  /// Whether the box is inside a room that is shut.
  bool hides(const Box& box) const;
  /// Adds the rock of the shut rooms again, to hide what was drawn in them, and fades out the rock
  /// of a room that is opening.
  void addCovers(SpriteBatch& batch, const TerrainStyle& style, const Box& visible) const;

 private:
  struct Cover {
    std::size_t room = 0;
    /// A box round the middles of the room's cells.
    Box cells;
    bool isShut = true;
    float opacity = 1.0F;
  };

  /// The map with the covers for which `isFilled` is true turned to rock.
  template <class IsFilled>
  TerrainShape shapeWith(IsFilled isFilled) const;

  TileMap tiles_;
  std::vector<Cover> covers_;
  TerrainShape shape_;
  /// As `shape_` was before the rooms that are still fading began to open.
  TerrainShape formerShape_;
};

}  // namespace anabasis
