#pragma once

#include <string>
#include <vector>

#include "core/Random.hpp"

namespace anabasis {

/// A walled hall, 36 by 20, strewn with platforms, blocks and spikes. Its top rows are clear.
inline std::vector<std::string> randomTiers(Random& random) {
  std::vector<std::string> rows(19, "#" + std::string(34, '.') + "#");
  rows.emplace_back(36, '#');
  for (int piece = 0; piece < 9; ++piece) {
    const auto width = static_cast<std::size_t>(random.between(2, 8));
    const auto left = static_cast<std::size_t>(random.between(1, 35 - static_cast<int>(width)));
    const auto row = static_cast<std::size_t>(random.between(7, 18));
    rows[row].replace(left, width, width, random.chance(0.5F) ? '=' : '#');
  }
  rows[18].replace(static_cast<std::size_t>(random.between(8, 26)), 2, "^^");
  return rows;
}

/// A clear floor under `height` tiles of one-way platforms: 4 wide, every 7 columns, on every third
/// row. At 270 by 110 there are 1,295.
inline std::vector<std::string> platformsOverhead(std::size_t width, std::size_t height = 110) {
  std::vector<std::string> rows(height, std::string(width, '.'));
  rows.back().assign(width, '#');
  for (std::size_t y = 3; y + 3 < height; y += 3) {
    for (std::size_t x = 5; x + 6 < width; x += 7) {
      rows[height - 1 - y].replace(x, 4, "====");
    }
  }
  return rows;
}

}  // namespace anabasis
