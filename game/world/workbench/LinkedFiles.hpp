#pragma once

#include <filesystem>
#include <vector>

#include "world/workbench/FileWatch.hpp"

namespace anabasis {

/// Keeps the list of a Tiled map's tilesets and templates, so that a poll need not read the map.
class LinkedFiles {
 public:
  /// The level's file, and then those that it uses.
  const std::vector<std::filesystem::path>& of(const std::filesystem::path& level);

 private:
  FileWatch watch_;
  std::vector<std::filesystem::path> files_;
};

}  // namespace anabasis
