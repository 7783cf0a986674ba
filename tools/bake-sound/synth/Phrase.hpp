#pragma once

#include <vector>

#include "data/Value.hpp"

namespace anabasis {

struct PhraseNote {
  int step = 0;
  int steps = 1;
  /// The pitch above the tonic.
  float semitones = 0.0F;
  float gain = 1.0F;
};

struct Phrase {
  int steps = 0;
  std::vector<PhraseNote> notes;
};

/// Reads bars of scale degrees, such as "1 - 3 5, | 1+5 . x o". `mode` holds the semitones of each
/// degree. docs/music.md gives the notation.
Phrase readPhrase(const Value& value, const std::vector<float>& mode, int stepsPerBar);

}  // namespace anabasis
