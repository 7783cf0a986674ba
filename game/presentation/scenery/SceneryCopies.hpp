#pragma once

#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "presentation/scenery/SceneryPiece.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// A level's scenery, copied off its sheets for a window in which a stage pixel is one pixel.
///
/// Software OpenGL spends most of a frame waiting for texels to come from memory. Whatever keeps to
/// the grid of pixels becomes a Stamp, which has a quarter as many and needs no filtering. The rest
/// is cut out as it is, so that the sheets, of which a level uses little, can be freed.
class SceneryCopies {
 public:
  /// Gives each piece its `copy`. It needs a display.
  SceneryCopies(ArtLibrary& art, TerrainStyle terrain, std::vector<SceneryPiece*> pieces);
  SceneryCopies(const SceneryCopies&) = delete;
  SceneryCopies& operator=(const SceneryCopies&) = delete;

  const TerrainStyle& terrain() const { return terrain_; }
  /// Makes the original sheets' textures, for a window of another size, so that none stalls a frame
  /// when it first comes into view.
  void makeTexturesOfSheets() const;

 private:
  /// The sheet, the sprite's corner on it, the scale (0 for a cut-out) and the phase.
  using Key = std::tuple<const SpriteSheet*, float, float, float, float, float>;

  void copyTerrain();
  void copy(SceneryPiece& piece);
  /// `scale` is negative for a mirror image.
  std::shared_ptr<const Mosaic> stampOf(const Sprite& sprite, float scale, sf::Vector2f phase);
  std::shared_ptr<const Mosaic> cutOutOf(const Sprite& sprite);
  std::shared_ptr<const Mosaic> keep(Sprite sprite, const sf::Image& image, bool smooth);

  TerrainStyle terrain_;
  std::set<const SpriteSheet*> sheets_;
  std::map<Key, std::shared_ptr<const Mosaic>> known_;
  std::deque<sf::Texture> textures_;
  std::size_t texels_ = 0;
};

}  // namespace anabasis
