#include "presentation/sound/Speakers.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <SFML/System/Err.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace anabasis {

namespace {

constexpr float sfmlFullVolume = 100.0F;
// Short of the speakers themselves, so that no sound is in one ear only.
constexpr float widestPanRadians = 0.4F;

/// While it lives, it keeps SFML's complaints and discards those of the drivers below SFML, which
/// write straight to standard error.
class ComplaintTrap {
 public:
  ComplaintTrap() : sfmlLog_(sf::err().rdbuf(&complaints_)), standardError_(dup(STDERR_FILENO)) {
    const int nowhere = standardError_ < 0 ? -1 : ::open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
      dup2(nowhere, STDERR_FILENO);
      close(nowhere);
    }
  }
  ComplaintTrap(const ComplaintTrap&) = delete;
  ComplaintTrap& operator=(const ComplaintTrap&) = delete;
  ~ComplaintTrap() {
    sf::err().rdbuf(sfmlLog_);
    if (standardError_ >= 0) {
      dup2(standardError_, STDERR_FILENO);
      close(standardError_);
    }
  }

  bool caughtAny() const { return !complaints_.str().empty(); }

 private:
  std::stringbuf complaints_;
  std::streambuf* sfmlLog_;
  int standardError_;
};

}  // namespace

std::unique_ptr<Speakers> Speakers::open(const ContentFiles& files) {
  // SFML opens the device with its first audio object, and reports failure only in its log.
  const ComplaintTrap trap;
  const sf::SoundBuffer probe;
  return trap.caughtAny() ? nullptr : std::make_unique<Speakers>(files);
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
    startMusic(fader.chosen());
  }
  std::erase_if(music_, [&](const auto& entry) {
    return entry.first != fader.chosen() && fader.gainOf(entry.first) <= 0.0F;
  });
  for (auto& [piece, stream] : music_) {
    stream.setVolume(sfmlFullVolume * volume * fader.gainOf(piece));
  }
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

void Speakers::startMusic(const Name& piece) {
  sf::Music& stream = music_[piece];
  const auto path = files_.find(fmt::format("music/{}.wav", piece.text()));
  if (path && stream.openFromFile(path->string())) {
    stream.setLoop(true);
    stream.setVolume(0.0F);
    stream.play();
  }
}

}  // namespace anabasis
