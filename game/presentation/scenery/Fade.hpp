#pragma once

#include "presentation/art/SpriteBatch.hpp"

namespace anabasis {

/// Fades what was added to `batch` since it held `firstVertex` vertices.
inline void fadeSince(SpriteBatch& batch, std::size_t firstVertex, float opacity) {
  if (opacity >= 1.0F) {
    return;
  }
  // The batch's colours are premultiplied, so every channel fades.
  const auto level = static_cast<sf::Uint8>(255.0F * opacity);
  for (sf::Vertex& vertex : batch.vertices().subspan(firstVertex)) {
    vertex.color *= sf::Color{level, level, level, level};
  }
}

}  // namespace anabasis
