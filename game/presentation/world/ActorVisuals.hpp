#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/TileMap.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "presentation/world/ActorVisual.hpp"

namespace anabasis {

/// An ActorVisual for each actor in view, and the pieces of those that shattered.
class ActorVisuals {
 public:
  /// `art` and `map` must outlive this object.
  ActorVisuals(ArtLibrary& art, Palette palette, const TileMap& map);

  /// Reads a figure's files now, if it has any. Bad content is a DataError.
  void read(const Name& name, const Recolouring* colours = nullptr);
  /// Loads a figure and its textures now, so that its first entrance does not stall a frame. It
  /// needs a display.
  void preload(const Name& name, const Recolouring* colours = nullptr);

  /// Why figures that were not read() beforehand failed when their actors came. Those actors have
  /// no figure. Asking clears it.
  std::vector<std::string> takeFaults() { return std::exchange(faults_, {}); }

  /// Takes in a tick, and adds the visuals' own cues to `cues`.
  void observe(const View& view, std::vector<Cue>& cues);
  void shatter(EntityId id);
  /// Animates the visuals by one frame, and forgets the actors that have left the view.
  void advance(const View& view, float alpha, float seconds);
  void drawSherds(SpriteBatch& batch) const;

  /// An actor's visual, or null if the actor has not been seen.
  ActorVisual* find(EntityId id);
  const ActorVisual* find(EntityId id) const;

  [[deprecated("use preload")]] void rehearse(const Name& name) { preload(name); }

 private:
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  /// The figure with this name, or null if it has no file.
  const Figure* figureNamed(const Name& name, const Recolouring* colours);
  ActorVisual& visualOf(const ActorView& actor);

  FigureLibrary figures_;
  std::vector<std::string> figureNames_;
  std::vector<std::string> faults_;
  Palette palette_;
  const TileMap& map_;
  Random random_{0x5AE2D};
  std::map<Key, ActorVisual> visuals_;
  std::vector<Shatter> shatters_;
};

using Cast [[deprecated("use ActorVisuals")]] = ActorVisuals;

}  // namespace anabasis
