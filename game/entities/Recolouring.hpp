#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "data/DataError.hpp"

namespace anabasis {

/// The "colours" of a creature's file, each as 0xRRGGBBAA. Nothing in the simulation reads them.
struct Recolouring {
  struct Swap {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Place place;
  };

  /// Takes the place of the colour that covers most of the figure, unless another key names that.
  std::optional<std::uint32_t> main;
  /// In place of the region's two.
  std::optional<std::uint32_t> figure;
  std::optional<std::uint32_t> incision;
  /// For the colours that the figure's sheets are drawn with.
  std::vector<Swap> swaps;
};

}  // namespace anabasis
