#pragma once

#include <vector>

#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// Switches, gifts and the moving parts of a level. They are read after fixtureParts().
std::vector<PartType> mechanismParts();

}  // namespace anabasis
