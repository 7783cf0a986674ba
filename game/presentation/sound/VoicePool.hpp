#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "presentation/sound/SoundIndex.hpp"

namespace anabasis {

/// A sound's gain: 1 near the listener, falling to 0 well outside the view.
float gainAtDistance(float tiles);

/// Decides which effects play and how loudly, so that a crowd neither clips nor hides a warning.
/// It never cuts a playing sound short, since that would click.
class VoicePool {
 public:
  static constexpr std::size_t size = 32;
  static constexpr int maxCopies = 4;
  static constexpr float minRepeatSeconds = 0.05F;
  /// The most that combinedPeak() may be. Panning lowers it, which leaves room for the music.
  static constexpr float peakBudget = 1.0F;

  /// The voice that is to play `sound`, or nothing when the sound is dropped.
  std::optional<std::size_t> start(const SoundInfo& sound, float gain, float pitch);
  void update(float seconds);

  bool isBusy(std::size_t voice) const { return voices_[voice].busy(); }
  float gainOf(std::size_t voice) const { return voices_[voice].gain * limiterGain_; }
  /// The expected peak of all voices together. Unrelated sounds add in power.
  float combinedPeak() const { return unlimitedPeak() * limiterGain_; }
  /// How far the music should be down for the sounds that are loud now. A far one asks for less.
  float duckDecibels() const;

 private:
  struct Voice {
    SoundInfo sound;
    float gain = 0.0F;
    float pitch = 1.0F;
    float ageSeconds = 0.0F;

    bool busy() const;
    bool loud() const;
  };

  bool admits(const SoundInfo& sound, float gain) const;
  float unlimitedPeak() const;
  void limit();

  std::array<Voice, size> voices_{};
  float limiterGain_ = 1.0F;
};

}  // namespace anabasis
