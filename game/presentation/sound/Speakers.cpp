#include "presentation/sound/Speakers.hpp"

#include <SFML/Audio/SoundBuffer.hpp>
#include <alc.h>
#include <fmt/core.h>

#include "platform/system/MutedStandardError.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "presentation/sound/detail/EffectVoices.hpp"
#include "presentation/sound/detail/LoopStream.hpp"

namespace anabasis {

std::unique_ptr<Speakers> Speakers::open(const ContentFiles& files) {
  // With no device, ALSA and the other drivers below OpenAL each print a page of errors.
  const MutedStandardError muted;
  // SFML opens the device with its first audio object, and closes it with its last.
  const sf::SoundBuffer firstAudioObject;
  return alcGetCurrentContext() != nullptr ? std::make_unique<Speakers>(files) : nullptr;
}

Speakers::Speakers(ContentFiles files)
    : files_(std::move(files)), effects_(std::make_unique<EffectVoices>()) {}

Speakers::~Speakers() = default;

bool Speakers::isConnected() const {
  ALCdevice* device = alcGetContextsDevice(alcGetCurrentContext());
  // An OpenAL that cannot tell leaves this as it is.
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(device, alcGetEnumValue(device, "ALC_CONNECTED"), 1, &connected);
  return connected != ALC_FALSE;
}

void Speakers::start(std::size_t voice, const Name& sound, float pan, float pitch) {
  effects_->start(voice, files_, sound, pan, pitch);
}

void Speakers::follow(const VoicePool& pool, float volume) {
  for (std::size_t voice = 0; voice < VoicePool::size; ++voice) {
    if (pool.isBusy(voice)) {
      effects_->setGain(voice, volume * pool.gainOf(voice));
    }
  }
}

void Speakers::follow(const MusicFader& fader, float volume) {
  stream(music_, "music/", fader, volume);
}

void Speakers::followAmbience(const MusicFader& fader, float volume) {
  static const std::string pathStart = fmt::format("sounds/{}", SoundIndex::ambiencePrefix);
  stream(ambiences_, pathStart, fader, volume);
}

void Speakers::stream(Loops& loops, std::string_view pathStart, const MusicFader& fader,
                      float volume) const {
  constexpr float sfmlFullVolume = 100.0F;
  if (!fader.chosen().empty() && !loops.contains(fader.chosen())) {
    const auto file = findSound(files_, fmt::format("{}{}", pathStart, fader.chosen().text()));
    loops[fader.chosen()] = file ? std::make_unique<LoopStream>(*file) : nullptr;
  }
  std::erase_if(loops, [&](const auto& entry) {
    return entry.first != fader.chosen() && fader.gainOf(entry.first) <= 0.0F;
  });
  for (const auto& [name, loop] : loops) {
    if (loop) {
      loop->setVolume(sfmlFullVolume * volume * fader.gainOf(name));
    }
  }
}

}  // namespace anabasis
