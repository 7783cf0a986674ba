#pragma once

#include <functional>

#include "app/screens/Screen.hpp"
#include "presentation/ui/hud/LevelOverlay.hpp"
#include "presentation/world/ViewBlend.hpp"
#include "presentation/world/WorldPicture.hpp"
#include "world/workbench/Workbench.hpp"

namespace anabasis {

/// Animates and draws one level: the world, and the HUD over it.
class LevelPresenter {
 public:
  /// `source` is a Playthrough or a Workbench, and must outlive it. Its simulation is looked up on
  /// each use, since a seek or a reload replaces it.
  template <class Source>
  LevelPresenter(const Services& services, const Source& source)
      : LevelPresenter(services, source.loadedContent(),
                       [&source]() -> const Simulation& { return source.simulation(); }) {}

  /// Call it once after every tick.
  void observe();
  /// Call it in place of observe() after a seek or a reload. The camera stays where it can.
  void resync();
  /// Call it once a frame, with what WorldPicture::advance takes.
  void advance(float alpha, float seconds);
  /// See WorldPicture::lookFrom(). The view then has the actors that are seen from there too.
  void lookFrom(const std::optional<Vantage>& vantage);
  void drawWorld(sf::RenderTarget& target);
  void drawOverlay(Canvas& canvas);

  const Level& level() const { return loaded_->level; }
  const View& view() const { return views_.latest(); }
  /// What this frame shows, between the last two ticks.
  const View& shown() const { return views_.shown(); }
  const WorldPicture& picture() const { return picture_; }
  WorldPicture& picture() { return picture_; }
  LevelOverlay& overlay() { return overlay_; }

  [[deprecated("use resync")]] void cut() { resync(); }

 private:
  LevelPresenter(const Services& services, std::shared_ptr<const LoadedContent> loaded,
                 std::function<const Simulation&()> simulation);

  View takeView() const;

  const Preferences& preferences_;
  Notices& notices_;
  std::function<const Simulation&()> simulation_;
  /// Keeps the level that the picture was built for.
  std::shared_ptr<const LoadedContent> loaded_;
  ViewBlend views_;
  WorldPicture picture_;
  LevelOverlay overlay_;
  float alpha_ = 1.0F;
};

using LevelShow [[deprecated("use LevelPresenter")]] = LevelPresenter;

}  // namespace anabasis
