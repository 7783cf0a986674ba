#include <algorithm>

#include "app/screens/PlayScreen.hpp"

namespace anabasis {
namespace {

bool haveTheSameTiles(const TileMap& one, const TileMap& other) {
  for (int y = 0; y < one.height(); ++y) {
    for (int x = 0; x < one.width(); ++x) {
      if (one.at(x, y) != other.at(x, y)) {
        return false;
      }
    }
  }
  return one.width() == other.width() && one.height() == other.height();
}

bool lookAlike(const Level& one, const Level& other) {
  const auto isTheSameProp = [](const Decoration& a, const Decoration& b) {
    return a.prop == b.prop && a.foot == b.foot && a.scale == b.scale && a.flipped == b.flipped;
  };
  const auto isTheSameRoom = [](const LevelRoom& a, const LevelRoom& b) {
    return a.box.min == b.box.min && a.box.max == b.box.max && a.region == b.region &&
           a.isHidden == b.isHidden;
  };
  return one.name == other.name && one.region == other.region &&
         std::ranges::equal(one.decor, other.decor, isTheSameProp) &&
         std::ranges::equal(one.rooms, other.rooms, isTheSameRoom) &&
         haveTheSameTiles(one.map, other.map);
}

}  // namespace

std::string PlayScreen::levelSource() const {
  return run().isCampaign() ? run().simulation().level().id : start_.plan.level;
}

bool PlayScreen::followBench() {
  if (revisionSeen_ == playthrough_.revision()) {
    return false;
  }
  revisionSeen_ = playthrough_.revision();
  try {
    if (!lookAlike(presenter_->level(), playthrough_.loadedContent()->level)) {
      presenter_ = std::make_unique<LevelPresenter>(services(), playthrough_);
    }
  } catch (const DataError& error) {
    // Art that does not load is no reason to lose the run.
    services().notices.warn("The scenery cannot be read, so the old one stays.", error.what());
  }
  presenter_->resync();
  if (presenter_->view().waves) {
    keepScore(0);
  }
  // A key that was already down must not take over a replay.
  if (playthrough_.isReplaying()) {
    keys_.clear();
  }
  pages() = {};
  pauseDepth_ = 0;
  sinceTheEnd_ = {};
  return true;
}

void PlayScreen::step() {
  if (!isStopped()) {
    tick();
    presenter_->advance(1.0F, secondsPerTick);
  }
}

}  // namespace anabasis
