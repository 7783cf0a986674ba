#pragma once

namespace anabasis {

struct SineAndCosine {
  float sine;
  float cosine;
};

/// The same to the last bit on every system, which the C libraries' are not. The simulation uses no
/// other. It is as close as a float can be, or next to that, up to a million radians.
SineAndCosine sineAndCosine(float radians);

}  // namespace anabasis
