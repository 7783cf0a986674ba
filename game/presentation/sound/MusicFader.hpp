#pragma once

#include <vector>

#include "core/Name.hpp"

namespace anabasis {

/// The volumes of the pieces of music, as they cross-fade and duck.
class MusicFader {
 public:
  static constexpr float fadeSeconds = 1.5F;
  static constexpr float duckSeconds = 0.25F;
  static constexpr float duckedGain = 0.35F;

  /// Fades `piece` in and all others out. The empty name fades to silence.
  void choose(const Name& piece);
  void setDucked(bool ducked) { ducked_ = ducked; }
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
};

}  // namespace anabasis
