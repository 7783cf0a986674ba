#pragma once

#include <cstdint>

#include "core/Random.hpp"
#include "synth/RecipeBook.hpp"

namespace anabasis {

/// Turns recipes into dry samples. The same seed gives the same sound.
class Synthesiser {
 public:
  Synthesiser(const RecipeBook& book, std::uint64_t seed) : book_(book), random_(seed) {}

  /// The recipe raised by `octaves` and made `stretch` times as long. It starts and ends at zero.
  Samples render(const Recipe& recipe, const Curve& octaves = {}, float stretch = 1.0F);

 private:
  Samples renderSource(const Layer& layer, const Curve& octaves, float seconds);

  const RecipeBook& book_;
  Random random_;
};

}  // namespace anabasis
