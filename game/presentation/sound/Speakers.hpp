#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <string_view>

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "core/Name.hpp"
#include "data/ContentFiles.hpp"
#include "presentation/sound/MusicFader.hpp"
#include "presentation/sound/VoicePool.hpp"

namespace anabasis {

/// The sound device. It does what a VoicePool and a MusicFader have decided, and reads each file
/// when it is first needed.
class Speakers {
 public:
  /// Opens the sound device. Null, with nothing printed, when there is no device.
  static std::unique_ptr<Speakers> open(const ContentFiles& files);

  /// Expects a device: use open().
  explicit Speakers(ContentFiles files) : files_(std::move(files)) {}

  void start(std::size_t voice, const Name& sound, float pan, float pitch);
  void follow(const VoicePool& pool, float volume);
  void follow(const MusicFader& fader, float volume);
  void followAmbience(const MusicFader& fader, float volume);

 private:
  using Loops = std::map<Name, sf::Music>;

  const sf::SoundBuffer& bufferOf(const Name& sound);
  /// Frees the effects that are not playing. New music means a new place, with other sounds.
  void forgetSilentSounds();
  /// Keeps in `loops` those that the fader lets be heard. Each streams `<pathStart><name>.wav`.
  void stream(Loops& loops, std::string_view pathStart, const MusicFader& fader,
              float volume) const;

  ContentFiles files_;
  std::map<Name, sf::SoundBuffer> buffers_;
  std::array<sf::Sound, VoicePool::size> voices_;
  Loops music_;
  Loops ambiences_;
};

}  // namespace anabasis
