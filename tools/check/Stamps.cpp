#include "check/Stamps.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Quad.hpp"
#include "presentation/art/SpriteSheet.hpp"

namespace anabasis {
namespace {

const sf::FloatRect unitSquare{0.0F, 0.0F, 1.0F, 1.0F};

/// The mean of four texels in a pixel. `toUnit` leads from pixels to the square of `texels`.
Bitmap::Colour sampleSprite(const sf::Image& image, const sf::FloatRect& texels,
                            const sf::Transform& toUnit, sf::Vector2f pixel) {
  Bitmap::Colour sum{};
  for (const float down : {0.25F, 0.75F}) {
    for (const float across : {0.25F, 0.75F}) {
      const sf::Vector2f at = toUnit.transformPoint(pixel.x + across, pixel.y + down);
      if (!unitSquare.contains(at)) {
        continue;
      }
      const sf::Color texel = image.getPixel(
          std::min(static_cast<unsigned>(texels.left + at.x * texels.width), image.getSize().x - 1),
          std::min(static_cast<unsigned>(texels.top + at.y * texels.height),
                   image.getSize().y - 1));
      std::size_t index = 0;
      for (const sf::Uint8 part : {texel.r, texel.g, texel.b, texel.a}) {
        sum.at(index++) += static_cast<float>(part) / (4 * 255.0F);
      }
    }
  }
  return sum;
}

}  // namespace

void Stamps::add(const SpriteBatch& batch, const SpriteSheet& sheet) {
  for (auto rest = batch.vertices(); !rest.empty(); rest = rest.subspan(verticesPerQuad)) {
    const sf::Vector2f corner = rest[0].position;
    const sf::Vector2f across = rest[1].position - corner;
    const sf::Vector2f down = rest[5].position - corner;
    placed_.push_back({&sheet,
                       {rest[0].texCoords, rest[2].texCoords - rest[0].texCoords},
                       {across.x, down.x, corner.x, across.y, down.y, corner.y, 0.0F, 0.0F, 1.0F}});
  }
}

sf::Vector2f Stamps::reach() const {
  sf::Vector2f reach;
  for (const Placed& sprite : placed_) {
    const sf::FloatRect box = sprite.transform.transformRect(unitSquare);
    reach = {std::max({reach.x, -box.left, box.left + box.width}), std::max(reach.y, -box.top)};
  }
  return reach;
}

void Stamps::drawOn(Bitmap& picture, float zoom) const {
  const sf::Vector2f size{static_cast<float>(picture.width()),
                          static_cast<float>(picture.height())};
  for (const Placed& sprite : placed_) {
    const sf::Transform toPixels =
        sf::Transform{}.translate(size.x / 2, size.y).scale(zoom, zoom) * sprite.transform;
    const sf::Transform toUnit = toPixels.getInverse();
    const sf::Image& image = sprite.sheet->image();
    sf::FloatRect box;
    toPixels.transformRect(unitSquare).intersects({{}, size}, box);
    for (auto y = static_cast<int>(box.top); static_cast<float>(y) < box.top + box.height; ++y) {
      for (auto x = static_cast<int>(box.left); static_cast<float>(x) < box.left + box.width; ++x) {
        picture.paint(x, y,
                      sampleSprite(image, sprite.texels, toUnit,
                                   {static_cast<float>(x), static_cast<float>(y)}));
      }
    }
  }
}

}  // namespace anabasis
