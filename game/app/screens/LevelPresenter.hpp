#pragma once

#include "app/screens/Screen.hpp"
#include "presentation/ui/hud/LevelOverlay.hpp"
#include "presentation/world/WorldPicture.hpp"
#include "world/workbench/Workbench.hpp"

namespace anabasis {

/// The picture of one level, on a workbench that must outlive it, and the writing over that
/// picture.
class LevelPresenter {
 public:
  LevelPresenter(const Services& services, const Workbench& bench);

  /// Call it once after every tick.
  void observe();
  /// Call it in place of observe() after a seek or a reload. The camera stays where it can.
  void resync();
  /// Call it once a frame, with what WorldPicture::advance takes.
  void advance(float alpha, float seconds);
  void drawWorld(sf::RenderTarget& target);
  void drawOverlay(Canvas& canvas);

  const Level& level() const { return loaded_->level; }
  const View& view() const { return view_; }
  const WorldPicture& picture() const { return picture_; }
  WorldPicture& picture() { return picture_; }
  LevelOverlay& overlay() { return overlay_; }

  [[deprecated("use resync")]] void cut() { resync(); }

 private:
  const Preferences& preferences_;
  const Workbench& bench_;
  /// Keeps the level that the picture was built for.
  std::shared_ptr<const LoadedContent> loaded_;
  View view_;
  WorldPicture picture_;
  LevelOverlay overlay_;
  float alpha_ = 1.0F;
};

using LevelShow [[deprecated("use LevelPresenter")]] = LevelPresenter;

}  // namespace anabasis
