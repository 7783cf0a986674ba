#include "presentation/sound/SoundPlayer.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "presentation/sound/Speakers.hpp"

namespace anabasis {

namespace {

/// Squared, so that equal steps of a slider sound about equal.
float gainOfSlider(float position) {
  const float clamped = std::clamp(position, 0.0F, 1.0F);
  return clamped * clamped;
}

}  // namespace

SoundPlayer::SoundPlayer(const ContentFiles& files, std::ostream& warnings)
    : files_(files), index_(files.read(SoundIndex::file)), speakers_(Speakers::open(files)) {
  if (!speakers_) {
    warnings << "warning: no sound device, so the game will be silent\n";
  }
  setVolumes({});
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::play(const Name& cue, const Name& detail, float pan, float distanceTiles) {
  const SoundInfo* sound = index_.find(cue, detail);
  if (sound == nullptr || !speakers_) {
    return;
  }
  if (sound->isHeardEverywhere) {
    pan = 0.0F;
    distanceTiles = 0.0F;
  }
  const float pitch = std::exp2(random_.between(-1.0F, 1.0F) * sound->varySemitones / 12.0F);
  if (const auto voice = voices_.start(*sound, gainAtDistance(distanceTiles), pitch)) {
    speakers_->follow(voices_, effectsGain_);
    speakers_->start(*voice, sound->name, std::clamp(pan, -1.0F, 1.0F), pitch);
  }
}

void SoundPlayer::playMusic(const Name& piece) {
  music_.choose(piece);
}

void SoundPlayer::playAmbience(const Name& ambience) {
  ambience_.choose(ambience);
}

void SoundPlayer::setPaused(bool paused) {
  music_.setDucked(paused);
  ambience_.setDucked(paused);
}

void SoundPlayer::setVolumes(const Volumes& volumes) {
  const float master = gainOfSlider(volumes.master);
  musicGain_ = master * gainOfSlider(volumes.music);
  effectsGain_ = master * gainOfSlider(volumes.effects) * effectsHeadroom;
  dipShare_ = std::clamp(volumes.effects, 0.0F, 1.0F);
}

void SoundPlayer::keepADevice(float seconds) {
  // A search holds up its frame, so they grow rarer.
  constexpr float shortestWaitSeconds = 0.25F;
  constexpr float longestWaitSeconds = 60.0F;
  if (speakers_ && speakers_->isConnected()) {
    return;
  }
  if (speakers_) {
    // SFML's streams spin while their device is gone.
    speakers_.reset();
    secondsWithoutDevice_ = 0.0F;
    nextSearchSeconds_ = shortestWaitSeconds;
  }
  secondsWithoutDevice_ += seconds;
  if (secondsWithoutDevice_ > nextSearchSeconds_) {
    speakers_ = Speakers::open(files_);
    nextSearchSeconds_ =
        secondsWithoutDevice_ +
        std::clamp(secondsWithoutDevice_ / 3, shortestWaitSeconds, longestWaitSeconds);
  }
}

void SoundPlayer::update(float seconds) {
  keepADevice(seconds);
  voices_.update(seconds);
  music_.setDip(voices_.duckDecibels() * dipShare_);
  music_.update(seconds);
  ambience_.update(seconds);
  if (speakers_) {
    speakers_->follow(voices_, effectsGain_);
    speakers_->follow(music_, musicGain_);
    speakers_->followAmbience(ambience_, effectsGain_);
  }
}

}  // namespace anabasis
