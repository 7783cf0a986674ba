#pragma once

#include <vector>

#include "synth/Score.hpp"

namespace anabasis {

/// The left and right channels of one loop, at no particular level. What still rings at the end
/// is folded into the start, so the loop has no seam.
std::vector<Samples> perform(const Score& score, const RecipeBook& book);

}  // namespace anabasis
