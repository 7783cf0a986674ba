#pragma once

#include <vector>

#include "presentation/scenery/BackdropLayer.hpp"

namespace anabasis {

/// The sky and the layers that move behind the level.
class Backdrop {
 public:
  /// From the "backdrop" of a region's file.
  Backdrop(const Value& definition, ArtLibrary& art);

  /// Fills the view, opaquely.
  static void addSky(SpriteBatch& batch, const SceneryView& view);
  /// Adds the layers that show in the view's opening.
  void addTo(SpriteBatch& batch, const SceneryView& view) const;
  /// Darkens the sides of the view.
  void addVignette(SpriteBatch& batch, const SceneryView& view) const;

 private:
  sf::Color vignette_;
  std::vector<BackdropLayer> layers_;
};

}  // namespace anabasis
