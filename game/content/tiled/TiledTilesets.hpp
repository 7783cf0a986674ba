#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/tiled/TiledNode.hpp"

namespace anabasis {

struct TiledTerrain {
  /// A value of a tile's property "terrain".
  std::string_view name;
  char symbol;
};
inline constexpr std::array<TiledTerrain, 6> tiledTerrains{{{"rock", '#'},
                                                            {"platform", '='},
                                                            {"spikes", '^'},
                                                            {"river", '~'},
                                                            {"ladder", 'H'},
                                                            {"air", '.'}}};

inline constexpr std::uint32_t tiledMirrored = 0x8000'0000;
inline constexpr std::uint32_t tiledUpsideDown = 0x4000'0000;
/// With the two flags that turn a tile.
inline constexpr std::uint32_t tiledFlags = 0xf000'0000;

struct TiledPair {
  double x = 0.0;
  double y = 0.0;
};

/// What a tile stands for: terrain, a kind or a prop.
struct TiledTile {
  char terrain = '\0';
  std::string kind;
  std::string prop;
  /// The kind's character in a map, if the tile is for painting.
  char symbol = '\0';
  /// The kind's own size in tiles, and the size in pixels at which its picture is not stretched.
  /// Zero where that is not known.
  TiledPair size;
  TiledPair picture;
};

struct TiledTileset {
  std::string name;
  std::map<std::uint32_t, TiledTile> tiles;
  /// Where an object's position is on its picture, from 0, 0 at the top left to 1, 1.
  TiledPair anchor;
  TiledPair offset;
};

/// Reads the tilesets and templates that a map names, each once.
class TiledLinks {
 public:
  /// Each file is added to `opened` before it is read, so that a missing or faulty one is there.
  explicit TiledLinks(std::vector<std::filesystem::path>& opened) : opened_(opened) {}

  /// Where `source` leads from the file `from`.
  static std::filesystem::path resolve(const std::filesystem::path& from,
                                       const std::string& source);
  /// `type` is what the file must be, and `user` is what a fault is blamed on.
  const Value& document(const std::filesystem::path& path, std::string_view type,
                        const TiledNode& user);
  /// `entry`, in the file `from`, is a tileset or names one.
  std::shared_ptr<const TiledTileset> tileset(const TiledNode& entry,
                                              const std::filesystem::path& from);

 private:
  std::vector<std::filesystem::path>& opened_;
  std::uintmax_t bytes_ = 0;
  std::map<std::filesystem::path, Value> documents_;
  std::map<std::filesystem::path, std::shared_ptr<const TiledTileset>> tilesets_;
};

/// The tilesets of a map or a template, by the numbers that it gives their tiles.
class TiledTilesets {
 public:
  struct Found {
    const TiledTileset* tileset = nullptr;
    /// Null if the tile means nothing to the game.
    const TiledTile* tile = nullptr;
    std::uint32_t id = 0;

    /// Why there is no tile, and what to do.
    std::string fault() const;
  };

  void add(const TiledNode& entry, const std::filesystem::path& from, TiledLinks& links);
  Found find(std::uint32_t gid) const;
  /// The size of a kind, or zero if no tile tells.
  TiledPair sizeOf(const std::string& kind) const;

 private:
  std::map<std::uint32_t, std::shared_ptr<const TiledTileset>> byFirstGid_;
  std::map<std::string, TiledPair> sizes_;
};

}  // namespace anabasis
