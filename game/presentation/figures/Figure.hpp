#pragma once

#include <cstddef>
#include <vector>

#include "presentation/art/ArtLibrary.hpp"
#include "presentation/art/Palette.hpp"
#include "presentation/art/Sprite.hpp"
#include "presentation/figures/FigureDefinition.hpp"

namespace anabasis {

/// A definition with its sprites in one palette, shared by every creature that looks like it.
struct Figure {
  /// `shape` and `art` must outlive the figure. A sprite that no sheet has is a DataError.
  Figure(const FigureDefinition& shape, ArtLibrary& art, const Palette& colours);

  const FigureDefinition& definition;
  Palette palette;
  /// One for each of the definition's sprite names.
  std::vector<Sprite> sprites;
  std::vector<std::size_t> bonesBackToFront;
};

}  // namespace anabasis
