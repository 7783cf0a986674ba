#pragma once

#include <array>
#include <cstddef>
#include <list>

#include <SFML/Audio/AlResource.hpp>

#include "core/Name.hpp"
#include "data/ContentFiles.hpp"
#include "presentation/sound/VoicePool.hpp"

namespace anabasis {

/// OpenAL's sources for effects, and the effects played last. SFML's own would hold every sample
/// twice. As an AlResource, it keeps the device open.
class EffectVoices : sf::AlResource {
 public:
  /// Beyond this, the effects that have not played for longest are dropped, to be decoded again.
  static constexpr std::size_t mostBytes = 4'000'000;

  EffectVoices();
  ~EffectVoices();
  EffectVoices(const EffectVoices&) = delete;
  EffectVoices& operator=(const EffectVoices&) = delete;

  void start(std::size_t voice, const ContentFiles& files, const Name& sound, float pan,
             float pitch);
  void setGain(std::size_t voice, float gain);

 private:
  struct Decoded {
    Name sound;
    unsigned buffer = 0;
    std::size_t bytes = 0;
  };

  unsigned bufferOf(const ContentFiles& files, const Name& sound);
  void makeRoomFor(std::size_t bytes);
  /// Takes the buffer from the sources that have finished with it. False if one is still playing.
  bool release(unsigned buffer);

  std::array<unsigned, VoicePool::size> sources_{};
  /// The latest to be played is last.
  std::list<Decoded> decoded_;
  std::size_t bytes_ = 0;
};

}  // namespace anabasis
