#pragma once

#include <vector>

#include "core/Name.hpp"

namespace anabasis {

/// The volumes of the pieces of music, or of the ambiences, as they cross-fade and duck.
class MusicFader {
 public:
  static constexpr float fadeSeconds = 1.5F;
  static constexpr float duckSeconds = 0.25F;
  static constexpr float duckedGain = 0.35F;
  /// In decibels a second. The music gives way to an effect at once, and creeps back.
  static constexpr float dipRate = 120.0F;
  static constexpr float recoveryRate = 9.0F;

  /// Fades `piece` in and all others out. The empty name fades to silence.
  void choose(const Name& piece);
  void setDucked(bool ducked) { ducked_ = ducked; }
  /// Makes way for effects, by so many decibels on top of the ducking of a pause.
  void setDip(float decibels) { wantedDip_ = decibels; }
  void update(float seconds);

  const Name& chosen() const { return chosen_; }
  float gainOf(const Name& piece) const;

 private:
  struct Fade {
    Name piece;
    float power = 0.0F;
  };

  std::vector<Fade> fades_;
  Name chosen_;
  bool ducked_ = false;
  float duck_ = 0.0F;
  float wantedDip_ = 0.0F;
  float dip_ = 0.0F;
};

}  // namespace anabasis
