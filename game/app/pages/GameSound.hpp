#pragma once

#include <optional>
#include <vector>

#include "entities/Cue.hpp"
#include "presentation/sound/SoundPlayer.hpp"
#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {

/// What the screens ask of the SoundPlayer. It is silent until it is opened.
class GameSound {
 public:
  void open(const ContentFiles& files);

  void play(const Name& effect);
  /// Each cue is heard from where it is, by a listener at `centre`.
  void play(const std::vector<Cue>& cues, Vec2 centre);
  void play(Menu::Response response);
  void setVolumes(const Volumes& volumes);
  /// Call it once a frame. With no `ambience`, the last one fades away.
  void update(const Name& music, bool paused, float seconds, const Name& ambience = {});
  /// For real time that update() was not told of.
  void elapse(float seconds);
  /// What update() was last asked for.
  const Name& music() const { return music_; }

 private:
  std::optional<SoundPlayer> player_;
  Name music_;
};

}  // namespace anabasis
