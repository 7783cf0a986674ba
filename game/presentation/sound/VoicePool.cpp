#include "presentation/sound/VoicePool.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis {

namespace {

constexpr float fullGainTiles = 7.0F;
constexpr float silentTiles = 26.0F;
constexpr float faintestGain = 0.02F;
constexpr float limiterRecoveryPerSecond = 1.5F;
// The device runs a little behind the game's clock.
constexpr float deviceLagSeconds = 0.05F;

}  // namespace

float gainAtDistance(float tiles) {
  return std::clamp((silentTiles - tiles) / (silentTiles - fullGainTiles), 0.0F, 1.0F);
}

bool VoicePool::Voice::busy() const {
  return gain > 0.0F && ageSeconds < sound.seconds / pitch + deviceLagSeconds;
}

bool VoicePool::Voice::loud() const {
  return busy() && ageSeconds < sound.loudSeconds / pitch + deviceLagSeconds;
}

std::optional<std::size_t> VoicePool::start(const SoundInfo& sound, float gain, float pitch) {
  const auto idle = std::ranges::find_if_not(voices_, &Voice::busy);
  if (idle == voices_.end() || !admits(sound, gain)) {
    return std::nullopt;
  }
  *idle = {.sound = sound, .gain = gain, .pitch = pitch};
  limit();
  return static_cast<std::size_t>(idle - voices_.begin());
}

void VoicePool::update(float seconds) {
  for (Voice& voice : voices_) {
    voice.ageSeconds += seconds;
  }
  limiterGain_ = std::min(1.0F, limiterGain_ + limiterRecoveryPerSecond * seconds);
  limit();
}

float VoicePool::duckDecibels() const {
  float deepest = 0.0F;
  for (const Voice& voice : voices_) {
    if (voice.loud()) {
      deepest = std::max(deepest, voice.sound.duckDecibels * voice.gain);
    }
  }
  return deepest;
}

bool VoicePool::admits(const SoundInfo& sound, float gain) const {
  int playing = 0;
  int copies = 0;
  for (const Voice& voice : voices_) {
    if (!voice.busy()) {
      continue;
    }
    ++playing;
    // A far-off copy, or the tail of an old one, must not keep out a sound beside the hero.
    const bool rivals = voice.sound.name == sound.name && voice.gain * 2.0F > gain;
    if (rivals && voice.ageSeconds < minRepeatSeconds) {
      return false;
    }
    copies += rivals && voice.ageSeconds < sound.loudSeconds ? 1 : 0;
  }
  return gain >= faintestGain && playing < sound.crowdLimit && copies < maxCopies;
}

float VoicePool::unlimitedPeak() const {
  float power = 0.0F;
  for (const Voice& voice : voices_) {
    if (voice.busy()) {
      const float peak = voice.sound.peak * voice.gain * (voice.loud() ? 1.0F : 0.25F);
      power += peak * peak;
    }
  }
  return std::sqrt(power);
}

void VoicePool::limit() {
  if (combinedPeak() > peakBudget) {
    limiterGain_ = peakBudget / unlimitedPeak();
  }
}

}  // namespace anabasis
