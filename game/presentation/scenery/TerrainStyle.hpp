#pragma once

#include <vector>

#include "core/Box.hpp"
#include "presentation/art/ArtLibrary.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/scenery/RiverStyle.hpp"

namespace anabasis {

/// A sprite that repeats every four tiles, drawn a little past both ends so that joins never show.
/// Its pivot is its bottom left.
struct TerrainBand {
  static constexpr float periodTiles = 4.0F;

  Sprite sprite;

  /// Fills `cells` along a row, with the pivot at height `base`.
  void addAcross(SpriteBatch& batch, const Box& cells, float base) const;
  /// Fills `cells` up a column.
  void addUpward(SpriteBatch& batch, const Box& cells) const;
};

/// One row of the ornament in deep rock, which lies in level zones like a vase's.
struct RockCourse {
  TerrainBand band;
  /// The width of one motif, in tiles.
  int columns = 1;
  /// The rows of the same zone below and above this one.
  int rowsBelow = 0;
  int rowsAbove = 0;
  /// A band of one-tile motifs, used where a border leaves no room for a whole one of `band`.
  TerrainBand cramped;
};

/// The "terrain" of a region's file.
struct TerrainStyle {
  TerrainStyle(const Value& definition, ArtLibrary& art);

  /// The row of ornament at height `y`. The rows repeat upward from the bottom of the map.
  const RockCourse& courseAt(int y) const;

  sf::Color rock;
  sf::Color line;
  /// The line along everything that can be stood on.
  sf::Color tread;
  TerrainBand floor;
  TerrainBand ceiling;
  TerrainBand wall;
  TerrainBand ledge;
  TerrainBand ladder;
  /// This sprite and the four after it have their pivot in the middle of their cell.
  Sprite floorCorner;
  Sprite corner;
  Sprite ledgeEnd;
  Sprite ledgeBracket;
  Sprite spikes;
  std::vector<RockCourse> courses;
  RiverStyle river;
};

}  // namespace anabasis
