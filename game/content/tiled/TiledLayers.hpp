#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/tiled/TiledTilesets.hpp"

namespace anabasis {

/// The cells of a tile layer, or of one chunk of it.
struct TiledBlock {
  Place layer;
  /// Its top left cell on the map, with the layer's offset.
  int left = 0;
  int top = 0;
  int width = 0;
  std::vector<std::uint32_t> cells;
};

struct TiledObject {
  TiledNode node;
  /// That of its layer and groups, in pixels.
  TiledPair offset;
  /// The class of a rectangle that has none, from its layer's property "draws".
  std::string usualClass;
};

/// All that a map's layers hold, from back to front. It points into the map.
struct TiledLayers {
  std::vector<TiledBlock> blocks;
  std::vector<TiledObject> objects;
};

inline constexpr std::size_t maxTiledObjects = 50'000;

/// `tile` is the size of the map's tiles in pixels.
TiledLayers readTiledLayers(const TiledNode& map, TiledPair tile);

/// Refuses a map or a layer that is larger than a level may be.
void checkTiledSize(const TiledNode& node, std::int64_t width, std::int64_t height);

}  // namespace anabasis
