#pragma once

#include "data/Value.hpp"
#include "presentation/art/ArtLibrary.hpp"

namespace anabasis {

/// The "river" of a region's terrain. docs/scenery.md explains each key.
struct RiverStyle {
  /// Reads a river's style. A null `definition` gives dark water.
  static RiverStyle read(const Value* definition, ArtLibrary& art);

  sf::Color body;
  /// The light that the river casts upward.
  sf::Color glow = sf::Color::Transparent;
  /// Motifs that repeat each tile: along the surface, and in each row below it.
  Sprite crest;
  Sprite eddy;
  float driftTilesPerSecond = 0.7F;
  /// The fraction by which a crest grows and shrinks, and how many times a second.
  float heave = 0.12F;
  float beatsPerSecond = 0.5F;
};

}  // namespace anabasis
