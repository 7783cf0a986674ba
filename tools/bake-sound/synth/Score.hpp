#pragma once

#include <optional>
#include <vector>

#include "data/Value.hpp"
#include "synth/Phrase.hpp"
#include "synth/RecipeBook.hpp"
#include "synth/Room.hpp"

namespace anabasis {

/// All that one instrument plays.
struct Part {
  const Recipe* instrument = nullptr;
  /// The first degree of the part's scale, in octaves above the reference pitch.
  float octaves = 0.0F;
  float gain = 1.0F;
  float pan = 0.0F;
  /// How long a struck note rings. Without it, a note is held for its written length.
  std::optional<float> ringSeconds;
  std::vector<PhraseNote> notes;
};

/// A piece of music, with its sections and repeats laid out in time.
struct Score {
  float stepSeconds = 0.0F;
  int stepsPerBar = 0;
  int steps = 0;
  float loudnessDecibels = 0.0F;
  Room room;
  std::vector<Part> parts;
};

/// Reads a score, which points into `book`.
Score readScore(const Value& document, const RecipeBook& book);

}  // namespace anabasis
