#include "presentation/art/Sprite.hpp"

namespace anabasis {

Sprite Sprite::cropped(const sf::FloatRect& window) const {
  sf::FloatRect kept;
  if (!bounds.intersects(window, kept)) {
    return {sheet, {}, {}};
  }
  return {sheet,
          {texels.left + (kept.left - bounds.left) * density(),
           texels.top + (kept.top - bounds.top) * density(), kept.width * density(),
           kept.height * density()},
          kept,
          copy};
}

}  // namespace anabasis
