#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "data/Value.hpp"
#include "synth/Curve.hpp"
#include "synth/Sources.hpp"

namespace anabasis {

/// Pitches are kept in octaves above this. An instrument is written at this pitch, one second long.
inline constexpr float referenceHertz = 440.0F;

/// No layer may end later than this, and no ambience may be longer.
inline constexpr float longestSoundSeconds = 30.0F;

/// Another recipe, as the source of a layer.
struct Reuse {
  std::string recipe;
};

struct Wobble {
  float hertz = 0.0F;
  float depth = 0.0F;
};

/// One hit of a layer's rhythm.
struct Stroke {
  float atSeconds = 0.0F;
  float octaves = 0.0F;
  float gain = 1.0F;
};

/// One source, with its pitch, envelope and rhythm. docs/sound-recipes.md lists the keys.
struct Layer {
  Place place;
  std::variant<Partials, Noise, Throat, Reuse> source;
  Curve octaves;
  /// For a Reuse, the factor by which the other recipe is stretched.
  float seconds = 1.0F;
  Curve shape{{1.0F}};
  float fallDecibels = 0.0F;
  float attackSeconds = 0.0F;
  float releaseSeconds = 0.0F;
  Wobble vibrato;
  Wobble tremolo;
  std::vector<Stroke> strokes;
};

Layer readLayer(const Value& value);

/// The pitch of a note such as "F#3", in octaves above the reference. Errors point at `where`.
float octavesOfNote(std::string_view note, const Value& where);
/// The parts of `text` between spaces.
std::vector<std::string> wordsOf(const std::string& text);

}  // namespace anabasis
