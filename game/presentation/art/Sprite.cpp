#include "presentation/art/Sprite.hpp"

#include "presentation/art/AtlasFormat.hpp"

namespace anabasis {

Sprite Sprite::cropped(const sf::FloatRect& window) const {
  sf::FloatRect kept;
  if (!bounds.intersects(window, kept)) {
    return {sheet, {}, {}};
  }
  return {sheet,
          {texels.left + (kept.left - bounds.left) * texelsPerPixel,
           texels.top + (kept.top - bounds.top) * texelsPerPixel, kept.width * texelsPerPixel,
           kept.height * texelsPerPixel},
          kept};
}

}  // namespace anabasis
