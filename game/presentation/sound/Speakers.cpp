#include "presentation/sound/Speakers.hpp"

#include <algorithm>
#include <cmath>

#include <alc.h>
#include <fmt/core.h>

#include "platform/system/MutedStandardError.hpp"

namespace anabasis {

namespace {

constexpr float sfmlFullVolume = 100.0F;
// Short of the speakers themselves, so that no sound is in one ear only.
constexpr float widestPanRadians = 0.4F;

}  // namespace

std::unique_ptr<Speakers> Speakers::open(const ContentFiles& files) {
  // With no device, ALSA and the other drivers below OpenAL each print a page of errors.
  const MutedStandardError muted;
  // SFML opens the device, and makes its context current, with its first audio object.
  const sf::SoundBuffer firstAudioObject;
  return alcGetCurrentContext() != nullptr ? std::make_unique<Speakers>(files) : nullptr;
}

void Speakers::start(std::size_t voice, const Name& sound, float pan, float pitch) {
  sf::Sound& source = voices_[voice];
  source.setBuffer(bufferOf(sound));
  source.setRelativeToListener(true);
  source.setPosition(std::sin(pan * widestPanRadians), 0.0F, -std::cos(pan * widestPanRadians));
  source.setPitch(pitch);
  source.play();
}

void Speakers::follow(const VoicePool& pool, float volume) {
  for (std::size_t voice = 0; voice < voices_.size(); ++voice) {
    if (pool.isBusy(voice)) {
      voices_[voice].setVolume(sfmlFullVolume * volume * pool.gainOf(voice));
    }
  }
}

void Speakers::follow(const MusicFader& fader, float volume) {
  if (!fader.chosen().empty() && !music_.contains(fader.chosen())) {
    forgetSilentSounds();
  }
  stream(music_, "music/", fader, volume);
}

void Speakers::followAmbience(const MusicFader& fader, float volume) {
  static const std::string pathStart = fmt::format("sounds/{}", SoundIndex::ambiencePrefix);
  stream(ambiences_, pathStart, fader, volume);
}

const sf::SoundBuffer& Speakers::bufferOf(const Name& sound) {
  const auto [entry, isNew] = buffers_.try_emplace(sound);
  if (isNew) {
    if (const auto path = files_.find(fmt::format("sounds/{}.wav", sound.text()))) {
      entry->second.loadFromFile(path->string());
    }
  }
  return entry->second;
}

void Speakers::forgetSilentSounds() {
  std::erase_if(buffers_, [this](const auto& entry) {
    return std::ranges::none_of(voices_, [&entry](const sf::Sound& voice) {
      return voice.getBuffer() == &entry.second && voice.getStatus() == sf::Sound::Playing;
    });
  });
}

void Speakers::stream(Loops& loops, std::string_view pathStart, const MusicFader& fader,
                      float volume) const {
  if (!fader.chosen().empty() && !loops.contains(fader.chosen())) {
    sf::Music& loop = loops[fader.chosen()];
    const auto path = files_.find(fmt::format("{}{}.wav", pathStart, fader.chosen().text()));
    if (path && loop.openFromFile(path->string())) {
      loop.setLoop(true);
      loop.setVolume(0.0F);
      loop.play();
    }
  }
  std::erase_if(loops, [&](const auto& entry) {
    return entry.first != fader.chosen() && fader.gainOf(entry.first) <= 0.0F;
  });
  for (auto& [name, loop] : loops) {
    loop.setVolume(sfmlFullVolume * volume * fader.gainOf(name));
  }
}

}  // namespace anabasis
