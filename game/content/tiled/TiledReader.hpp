#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "data/Value.hpp"

namespace anabasis {

/// Where the spawns go that were painted on a tile layer. The level plays the same either way.
enum class PaintedSpawns : std::uint8_t {
  /// To the head of "spawns", where each has a place that names its layer and tile.
  Listed,
  /// Into "map", as symbols.
  InMap
};

/// Translates a map from parseTiledFile() into a level's JSON, and leaves the rules of levels to
/// readLevel(). Adds the tilesets and templates that it reads to `linked`, even if it then throws.
Value levelFromTiled(const Value& map, const std::filesystem::path& path, PaintedSpawns painted,
                     std::vector<std::filesystem::path>& linked);

}  // namespace anabasis
