#pragma once

#include <iosfwd>
#include <memory>

#include "core/Name.hpp"
#include "core/Random.hpp"
#include "data/ContentFiles.hpp"
#include "presentation/sound/MusicFader.hpp"
#include "presentation/sound/SoundIndex.hpp"
#include "presentation/sound/VoicePool.hpp"

namespace anabasis {

class Speakers;

/// Slider positions, from 0 to 1.
struct Volumes {
  float master = 1.0F;
  float music = 1.0F;
  float effects = 1.0F;
};

/// Plays the baked effects, music and ambience. Make one, and call update() once a frame.
class SoundPlayer {
 public:
  /// The gain of effects and ambience at full volume. Music has 1. The pool's limiter goes by the
  /// expected peak, and sounds that happen to peak together pass that by a third.
  static constexpr float effectsHeadroom = 0.6F;

  /// With no sound device it writes one line to `warnings`, and works in silence until there
  /// is one.
  SoundPlayer(const ContentFiles& files, std::ostream& warnings);
  ~SoundPlayer();

  /// Plays `<cue>.<detail>` if there is such an effect, else `<cue>`, else nothing. `pan` runs
  /// from -1 (left) to 1. The sound may be dropped if it is far off or lost in a crowd.
  void play(const Name& cue, const Name& detail = {}, float pan = 0.0F, float distanceTiles = 0.0F);

  /// Cross-fades to `piece`, which loops. Asking for the current piece changes nothing, and an
  /// empty or unknown name fades to silence.
  void playMusic(const Name& piece);
  /// As playMusic(), for the loop that plays behind a place. It follows the effects' volume.
  void playAmbience(const Name& ambience);
  /// Lowers the music and the ambience. Effects still play, for the menus.
  void setPaused(bool paused);
  void setVolumes(const Volumes& volumes);

  /// Call once a frame. `seconds` is real time, and runs on through a pause.
  void update(float seconds);

 private:
  /// Lets go of a device that has gone, and looks for another from time to time.
  void keepADevice(float seconds);

  ContentFiles files_;
  SoundIndex index_;
  VoicePool voices_;
  MusicFader music_;
  MusicFader ambience_;
  Random random_{0x50D};
  float musicGain_ = 1.0F;
  float effectsGain_ = 1.0F;
  /// Effects that are turned down ask the music for less room, and muted ones for none.
  float dipShare_ = 1.0F;
  std::unique_ptr<Speakers> speakers_;
  float secondsWithoutDevice_ = 0.0F;
  float nextSearchSeconds_ = 0.0F;
};

}  // namespace anabasis
