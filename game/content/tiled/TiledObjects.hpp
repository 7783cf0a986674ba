#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/tiled/TiledLayers.hpp"
#include "content/tiled/TiledProperties.hpp"

namespace anabasis {

/// A spawn, a prop or a room, with its template applied, and measured in tiles with y down.
struct TiledThing {
  enum class Role : std::uint8_t { Spawn, Prop, Room };

  Place place;
  int id = 0;
  Role role = Role::Spawn;
  std::string name;
  /// Its kind or its prop.
  std::string what;
  /// The middle of its lowest edge.
  TiledPair foot;
  /// Set for a room, and for a spawn that is not of its kind's own size.
  std::optional<TiledPair> size;
  double scale = 1.0;
  bool isMirrored = false;
  TiledProperties properties;
};

/// Text objects are notes, and are left out. `tile` is the size of the map's tiles in pixels.
std::vector<TiledThing> readTiledThings(const std::vector<TiledObject>& objects,
                                        const std::filesystem::path& map, TiledPair tile,
                                        const TiledTilesets& tilesets, TiledLinks& links,
                                        Faults& faults);

/// Its entry in a level's "spawns", "decor" or "rooms", given the object that its properties spell.
/// `corner` is the level's bottom left, in the thing's own measure.
Value tiledEntryOf(const TiledThing& thing, Value keys, TiledPair corner);

}  // namespace anabasis
