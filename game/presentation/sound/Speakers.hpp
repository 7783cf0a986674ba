#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string_view>

#include "core/Name.hpp"
#include "data/ContentFiles.hpp"
#include "presentation/sound/MusicFader.hpp"
#include "presentation/sound/VoicePool.hpp"

namespace anabasis {

class EffectVoices;
class LoopStream;

/// The sound device. It does what a VoicePool and a MusicFader have decided, and reads each file
/// when it is needed.
class Speakers {
 public:
  /// Opens the sound device. Null, with nothing printed, when there is no device.
  static std::unique_ptr<Speakers> open(const ContentFiles& files);

  /// Expects a device: use open().
  explicit Speakers(ContentFiles files);
  ~Speakers();

  /// False once the device has gone. It never comes back: destroy this, and open another.
  bool isConnected() const;

  void start(std::size_t voice, const Name& sound, float pan, float pitch);
  void follow(const VoicePool& pool, float volume);
  void follow(const MusicFader& fader, float volume);
  void followAmbience(const MusicFader& fader, float volume);

 private:
  /// Null for a name that has no file.
  using Loops = std::map<Name, std::unique_ptr<LoopStream>>;

  /// Keeps in `loops` those that the fader lets be heard. Each streams `<pathStart><name>`.
  void stream(Loops& loops, std::string_view pathStart, const MusicFader& fader,
              float volume) const;

  ContentFiles files_;
  std::unique_ptr<EffectVoices> effects_;
  Loops music_;
  Loops ambiences_;
};

}  // namespace anabasis
