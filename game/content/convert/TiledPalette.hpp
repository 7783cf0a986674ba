#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "content/tiled/TiledTilesets.hpp"

namespace anabasis {

class Content;
struct Definition;

/// In the maps that the game writes. Six digits of pixels, which is what Tiled keeps, then hold a
/// hundredth of a tile.
inline constexpr int tiledTilePixels = 40;
/// Tiled draws a painted tile from its left edge, so all those of spawns are this wide.
inline constexpr int tiledSymbolPixels = 5 * tiledTilePixels;

/// The tilesets, in their order.
enum class TiledShelf : std::uint8_t { Terrain, Symbols, Kinds, Props };

/// An image whose bottom centre is the foot of what it shows.
struct TiledPicture {
  /// From the map's folder.
  std::string file;
  int width = 0;
  int height = 0;
};
using TiledPictureMaker = std::function<TiledPicture(TiledShelf, const std::string& name)>;

/// Whether a kind is a region of the level, and not a thing in it.
bool isTiledArea(const Definition& kind);

/// The tilesets that a map carries: a tile for each terrain, kind and prop of the content.
class TiledPalette {
 public:
  struct Entry {
    std::uint32_t gid = 0;
    TiledPicture picture;
  };

  TiledPalette(const Content& content, const TiledPictureMaker& makePicture);

  /// `name` is in any letter case.
  const Entry& entry(TiledShelf shelf, const std::string& name) const;
  /// In the shape of Tiled's JSON format.
  const Value& tilesets() const { return tilesets_; }

 private:
  std::map<std::pair<TiledShelf, std::string>, Entry> entries_;
  Value tilesets_;
};

}  // namespace anabasis
