#pragma once

#include <algorithm>

namespace anabasis {

/// One pulse of a pad's two motors, each from 0 to 1.
struct Rumble {
  float heavy = 0.0F;
  float light = 0.0F;
  float seconds = 0.0F;

  /// Of two pulses at once, the stronger counts.
  float strength() const { return seconds > 0.0F ? std::max(heavy, light / 2) : 0.0F; }
};

}  // namespace anabasis
