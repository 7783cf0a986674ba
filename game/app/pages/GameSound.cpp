#include "app/pages/GameSound.hpp"

#include <algorithm>
#include <iostream>

#include "presentation/art/Stage.hpp"

namespace anabasis {

void GameSound::open(const ContentFiles& files) {
  player_.emplace(files, std::cerr);
}

void GameSound::play(const Name& effect) {
  if (player_) {
    player_->play(effect);
  }
}

void GameSound::play(const std::vector<Cue>& cues, Vec2 centre) {
  if (!player_) {
    return;
  }
  constexpr float tilesToTheEdge = stageWidth / 2 / pixelsPerTile;
  for (const Cue& cue : cues) {
    player_->play(cue.name, cue.detail,
                  std::clamp((cue.at.x - centre.x) / tilesToTheEdge, -1.0F, 1.0F),
                  distance(cue.at, centre));
  }
}

void GameSound::play(Menu::Response response) {
  if (response != Menu::Response::None) {
    play(response == Menu::Response::Moved ? Name{"menuMove"} : Name{"menuChoose"});
  }
}

void GameSound::setVolumes(const Volumes& volumes) {
  if (player_) {
    player_->setVolumes(volumes);
  }
}

void GameSound::update(const Name& music, bool paused, float seconds, const Name& ambience) {
  music_ = music;
  if (player_) {
    player_->playMusic(music);
    player_->playAmbience(ambience);
    player_->setPaused(paused);
  }
  elapse(seconds);
}

void GameSound::elapse(float seconds) {
  if (player_) {
    player_->update(seconds);
  }
}

}  // namespace anabasis
