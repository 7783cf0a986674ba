#pragma once

#include "data/Value.hpp"
#include "entities/Recolouring.hpp"

namespace anabasis {

/// Reads a creature's "colours". Whether its figure has the colours named is for the picture to
/// say.
Recolouring readRecolouring(const Value& colours);

}  // namespace anabasis
