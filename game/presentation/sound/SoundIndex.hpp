#pragma once

#include <string_view>
#include <vector>

#include "core/Name.hpp"
#include "data/Value.hpp"

namespace anabasis {

/// What the baker measured of one effect, and how its role lets it be played.
struct SoundInfo {
  Name name;
  float seconds = 0.0F;
  float peak = 0.0F;
  /// After this long the sound stays under a quarter of its peak.
  float loudSeconds = 0.0F;
  /// Each play is detuned by up to this much.
  float varySemitones = 0.0F;
  /// The sound is dropped when this many sounds are already playing.
  int crowdLimit = 0;
  /// How far the music falls while the sound is loud.
  float duckDecibels = 0.0F;
  /// It plays from the middle and at full level, wherever its cue is.
  bool isHeardEverywhere = false;
};

/// The baked effects, by name.
class SoundIndex {
 public:
  static constexpr const char* file = "sound-index.json";
  /// An ambience is not in the index. It is the sound sounds/<ambiencePrefix><name>.
  static constexpr std::string_view ambiencePrefix = "ambience.";

  explicit SoundIndex(const Value& document);

  /// The effect `<cue>.<detail>` if there is one, else `<cue>`, else null.
  const SoundInfo* find(const Name& cue, const Name& detail = {}) const;
  const std::vector<SoundInfo>& all() const { return sounds_; }

 private:
  std::vector<SoundInfo> sounds_;
};

}  // namespace anabasis
