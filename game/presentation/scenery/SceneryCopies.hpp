#pragma once

#include <deque>
#include <map>
#include <tuple>
#include <vector>

#include "presentation/scenery/SceneryPiece.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// A level's scenery, copied off its sheets at the size at which a window shows it.
///
/// Whatever keeps to the grid of pixels gets one texel for each, so it is sharp and needs no
/// filtering. The rest gets a few more, to be filtered. The sheets, of which a level uses little,
/// are then freed.
class SceneryCopies {
 public:
  /// Gives each piece its `copy`, for `zoom` pixels to a stage pixel. It needs a display.
  SceneryCopies(ArtLibrary& art, TerrainStyle terrain, std::vector<SceneryPiece*> pieces,
                float zoom = 1.0F);
  SceneryCopies(const SceneryCopies&) = delete;
  SceneryCopies& operator=(const SceneryCopies&) = delete;

  const TerrainStyle& terrain() const { return terrain_; }
  /// Whether they were made for this zoom, give or take a pixel across the window.
  bool fit(float zoom) const;
  /// Turns filtering on for a zoom that they do not fit, and off again for the one that they do.
  void filterFor(float zoom);

  [[deprecated("copies serve a window of any size")]] void makeTexturesOfSheets() const {}

 private:
  struct Recipe {
    /// Texels to a stage pixel of the sprite.
    float density = 0.0F;
    /// Whether that is one texel to a pixel of the screen.
    bool isStamp = false;
    /// Whether the empty and plain parts are kept too, for a sprite that is cropped or slanted.
    bool isWhole = false;
  };
  /// The sheet, the sprite's corner on it, and its Recipe.
  using Key = std::tuple<const SpriteSheet*, float, float, float, bool, bool>;

  void copyTerrain();
  void copy(SceneryPiece& piece);
  Recipe recipeFor(float scale, bool keepsToPixels, bool isWhole) const;
  std::shared_ptr<const Mosaic> copyOf(const Sprite& sprite, Recipe recipe);

  TerrainStyle terrain_;
  float zoom_;
  std::map<Key, std::shared_ptr<const Mosaic>> known_;
  std::deque<sf::Texture> stamps_;
  std::deque<sf::Texture> filtered_;
  std::size_t texels_ = 0;
  bool filtersStamps_ = false;
};

}  // namespace anabasis
