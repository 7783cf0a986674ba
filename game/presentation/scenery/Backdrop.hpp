#pragma once

#include <vector>

#include "presentation/scenery/BackdropLayer.hpp"

namespace anabasis {

/// The sky and the layers that move behind the level.
class Backdrop {
 public:
  /// Reads the "backdrop" of a region's file.
  Backdrop(const Value& definition, ArtLibrary& art);

  /// Fills the view with sky, and `view.opening` with the layers.
  void addTo(SpriteBatch& batch, const SceneryView& view) const;
  /// The two halves of addTo().
  static void addSky(SpriteBatch& batch, const SceneryView& view);
  void addLayers(SpriteBatch& batch, const SceneryView& view) const;
  /// Darkens the sides of `visible`.
  void addVignette(SpriteBatch& batch, const Box& visible) const;
  static void addVignette(SpriteBatch& batch, const Box& visible, sf::Color shade);
  sf::Color vignette() const { return vignette_; }
  std::span<BackdropLayer> layers() { return layers_; }

 private:
  sf::Color vignette_;
  std::vector<BackdropLayer> layers_;
};

}  // namespace anabasis
