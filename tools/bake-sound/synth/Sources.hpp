#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/Random.hpp"
#include "synth/Curve.hpp"
#include "synth/Samples.hpp"

namespace anabasis {

struct Partial {
  float ratio = 1.0F;
  float gain = 1.0F;
  /// The fraction of the sound's length in which the partial dies away. Without one it is
  /// sustained.
  std::optional<float> life;
};

/// A sum of sines: a string, a reed, a drumskin or a piece of bronze.
struct Partials {
  std::vector<Partial> partials;
};

/// A band of noise.
struct Noise {
  float resonance = 1.0F;
};

/// A buzzing throat behind a mouth that moves through vowels.
struct Throat {
  std::array<Curve, 3> formantHertz;
  /// The voice's roughness, from 0 for singing to 1 for a growl.
  float rough = 0.0F;
  float breath = 0.0F;
};

/// A sine whose period is 1. Expects `cycles` not to be negative.
float sineOfCycles(double cycles);

/// Each synthesise() makes one sample for each element of `hertz`, at no particular level.
Samples synthesise(const Partials& source, const Samples& hertz, Random& random);
Samples synthesise(const Noise& source, const Samples& hertz, Random& random);
Samples synthesise(const Throat& source, const Samples& hertz, Random& random);

}  // namespace anabasis
