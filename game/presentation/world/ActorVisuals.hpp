#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/TileMap.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "presentation/world/ActorVisual.hpp"

namespace anabasis {

/// A ActorVisual for each actor in view, and the sherds of those that broke.
class ActorVisuals {
 public:
  /// `art` and `map` must outlive it.
  ActorVisuals(ArtLibrary& art, const Palette& palette, const TileMap& map);

  /// Loads a figure and its textures now, so that its first entrance does not stall a frame. It
  /// needs a display.
  void preload(const Name& name);

  /// Takes in a tick, and adds the performers' own cues to `cues`.
  void observe(const View& view, std::vector<Cue>& cues);
  void shatter(EntityId id);
  /// Also forgets whoever has left the view.
  void advance(const View& view, float alpha, float seconds);
  void drawSherds(SpriteBatch& batch) const;

  /// Null for an actor that it has not seen.
  ActorVisual* find(EntityId id);

  [[deprecated("use preload")]] void rehearse(const Name& name) { preload(name); }

 private:
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  /// Null if it has no file.
  const Figure* figureNamed(const Name& name);
  ActorVisual& visualOf(const ActorView& actor);

  FigureLibrary figures_;
  std::vector<std::string> figureNames_;
  Palette palette_;
  const TileMap& map_;
  Random random_{0x5AE2D};
  std::map<Key, ActorVisual> visuals_;
  std::vector<Shatter> shatters_;
};

using Cast [[deprecated("use ActorVisuals")]] = ActorVisuals;

}  // namespace anabasis
