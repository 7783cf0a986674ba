#pragma once

#include <vector>

#include "presentation/scenery/BackdropLayer.hpp"

namespace anabasis {

/// The sky and the layers that move behind the level.
class Backdrop {
 public:
  /// From the "backdrop" of a region's file.
  Backdrop(const Value& definition, const Palette& palette, ArtLibrary& art);

  /// Fills `visible` with sky. The layers may be left out beyond `opening`.
  void addTo(SpriteBatch& batch, const Box& visible, const Box& opening, float seconds) const;
  /// Darkens the corners of `visible`.
  void addVignette(SpriteBatch& batch, const Box& visible) const;

 private:
  void addSky(SpriteBatch& batch, const Box& visible, const Box& part, float opacity) const;

  Palette palette_;
  sf::Color vignette_;
  std::vector<BackdropLayer> layers_;
};

}  // namespace anabasis
