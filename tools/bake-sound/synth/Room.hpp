#pragma once

#include <cstddef>

#include "data/Value.hpp"
#include "synth/Samples.hpp"

namespace anabasis {

/// Reverberation.
struct Room {
  float wet = 0.0F;
  /// How long the echoes take to fall by 60 dB.
  float seconds = 0.5F;

  /// Reads [wet, seconds]. Null is a dry room.
  static Room read(const Value* value);

  /// Adds the echoes and their tail. Each `channel` hears different ones, which gives width.
  void reverberate(Samples& samples, std::size_t channel = 0) const;
};

}  // namespace anabasis
