#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/TileMap.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "presentation/world/Performer.hpp"

namespace anabasis {

/// A Performer for each actor in view, and the sherds of those that broke.
class Cast {
 public:
  /// `art` and `map` must outlive it.
  Cast(ArtLibrary& art, const Palette& palette, const TileMap& map);

  /// Loads a figure and its textures now, so that its first entrance does not stall a frame. It
  /// needs a display.
  void rehearse(const Name& name);

  /// Takes in a tick, and adds the performers' own cues to `cues`.
  void observe(const View& view, std::vector<Cue>& cues);
  void shatter(EntityId id);
  /// Also forgets whoever has left the view.
  void advance(const View& view, float alpha, float seconds);
  void drawSherds(SpriteBatch& batch) const;

  /// Null for an actor that it has not seen.
  Performer* find(EntityId id);

 private:
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  /// Null if it has no file.
  const Figure* figureNamed(const Name& name);
  Performer& performerOf(const ActorView& actor);

  FigureLibrary figures_;
  std::vector<std::string> figureNames_;
  Palette palette_;
  const TileMap& map_;
  Random random_{0x5AE2D};
  std::map<Key, Performer> performers_;
  std::vector<Shatter> shatters_;
};

}  // namespace anabasis
