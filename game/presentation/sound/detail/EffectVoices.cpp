#include "presentation/sound/detail/EffectVoices.hpp"

#include <algorithm>
#include <cmath>

#include <al.h>
#include <fmt/core.h>

#include "presentation/sound/SoundFiles.hpp"

namespace anabasis {
namespace {

// Short of the speakers themselves, so that no sound is in one ear only.
constexpr float widestPanRadians = 0.4F;

ALint propertyOfSource(ALuint source, ALenum property) {
  ALint value = 0;
  alGetSourcei(source, property, &value);
  return value;
}

}  // namespace

EffectVoices::EffectVoices() {
  alGenSources(static_cast<ALsizei>(sources_.size()), sources_.data());
}

EffectVoices::~EffectVoices() {
  alDeleteSources(static_cast<ALsizei>(sources_.size()), sources_.data());
  for (const Decoded& effect : decoded_) {
    alDeleteBuffers(1, &effect.buffer);
  }
}

void EffectVoices::start(std::size_t voice, const ContentFiles& files, const Name& sound, float pan,
                         float pitch) {
  const ALuint source = sources_[voice];
  alSourceStop(source);
  alSourcei(source, AL_BUFFER, static_cast<ALint>(bufferOf(files, sound)));
  alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
  alSource3f(source, AL_POSITION, std::sin(pan * widestPanRadians), 0.0F,
             -std::cos(pan * widestPanRadians));
  alSourcef(source, AL_PITCH, pitch);
  alSourcePlay(source);
}

void EffectVoices::setGain(std::size_t voice, float gain) {
  alSourcef(sources_[voice], AL_GAIN, gain);
}

unsigned EffectVoices::bufferOf(const ContentFiles& files, const Name& sound) {
  if (const auto known = std::ranges::find(decoded_, sound, &Decoded::sound);
      known != decoded_.end()) {
    decoded_.splice(decoded_.end(), decoded_, known);
    return known->buffer;
  }
  const auto file = findSound(files, fmt::format("sounds/{}", sound.text()));
  const Waveform waveform = file ? readEffect(*file) : Waveform{};
  Decoded effect{.sound = sound, .bytes = waveform.samples.size() * sizeof(std::int16_t)};
  if (effect.bytes > 0) {
    makeRoomFor(effect.bytes);
    alGenBuffers(1, &effect.buffer);
    alBufferData(effect.buffer, waveform.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                 waveform.samples.data(), static_cast<ALsizei>(effect.bytes),
                 static_cast<ALsizei>(waveform.framesPerSecond));
  }
  bytes_ += effect.bytes;
  return decoded_.emplace_back(effect).buffer;
}

void EffectVoices::makeRoomFor(std::size_t bytes) {
  for (auto effect = decoded_.begin(); effect != decoded_.end() && bytes_ + bytes > mostBytes;) {
    if (effect->bytes > 0 && release(effect->buffer)) {
      alDeleteBuffers(1, &effect->buffer);
      bytes_ -= effect->bytes;
      effect = decoded_.erase(effect);
    } else {
      ++effect;
    }
  }
}

bool EffectVoices::release(unsigned buffer) {
  bool isFree = true;
  for (const ALuint source : sources_) {
    if (propertyOfSource(source, AL_BUFFER) != static_cast<ALint>(buffer)) {
      continue;
    }
    if (propertyOfSource(source, AL_SOURCE_STATE) == AL_PLAYING) {
      isFree = false;
    } else {
      alSourcei(source, AL_BUFFER, 0);
    }
  }
  return isFree;
}

}  // namespace anabasis
