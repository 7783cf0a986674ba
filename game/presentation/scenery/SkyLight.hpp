#pragma once

#include "core/Box.hpp"
#include "presentation/art/Palette.hpp"
#include "presentation/art/SpriteBatch.hpp"

namespace anabasis {

/// The sky's gradient across one view. Scenery that is multiplied by it keeps the same contrast
/// with the sky at every height, and costs no extra pass.
class SkyLight {
 public:
  SkyLight(const Palette& palette, const Box& visible);

  sf::Color colourAt(float stageY) const;
  /// Multiplies what was added to `batch` since it held `firstVertex` vertices.
  void shade(SpriteBatch& batch, std::size_t firstVertex) const;

 private:
  sf::Color top_;
  sf::Color bottom_;
  float topStageY_;
  float bottomStageY_;
};

}  // namespace anabasis
