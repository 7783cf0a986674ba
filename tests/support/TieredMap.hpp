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

}  // namespace anabasis
