#include "presentation/art/Stamp.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "presentation/art/AtlasFormat.hpp"
#include "presentation/art/detail/Pixels.hpp"

namespace anabasis {
namespace {

/// How much of a pixel one row or column of texels makes up.
struct TexelShare {
  std::size_t pixel = 0;
  std::size_t texel = 0;
  float weight = 0.0F;
};

/// One direction of the resampling. A pixel is the mean of the texels that it covers.
struct StampAxis {
  StampAxis(float boundsStart, float texelStart, float texelCount, float scale, float phase) {
    const float from = boundsStart * scale;
    const float to = (boundsStart + texelCount / texelsPerPixel) * scale;
    start = std::floor(std::min(from, to) + phase) - phase;
    pixels = static_cast<std::size_t>(std::max(1.0F, std::ceil(std::max(from, to) - start)));
    const float reach = std::max(texelsPerPixel / std::abs(scale), 1.0F) / 2;
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
      const float middle =
          ((start + static_cast<float>(pixel) + 0.5F) / scale - boundsStart) * texelsPerPixel;
      const auto last = static_cast<int>(std::min(std::ceil(middle + reach), texelCount));
      for (int texel = std::max(static_cast<int>(middle - reach), 0); texel < last; ++texel) {
        const auto edge = static_cast<float>(texel);
        const float covered = std::min(edge + 1, middle + reach) - std::max(edge, middle - reach);
        shares.push_back(
            {pixel, static_cast<std::size_t>(texelStart + edge), covered / (2 * reach)});
      }
    }
  }

  float start = 0.0F;
  std::size_t pixels = 0;
  /// In the order of their pixels.
  std::vector<TexelShare> shares;
};

}  // namespace

Stamp::Stamp(const Sprite& sprite, const sf::Image& sheetImage, sf::Vector2f scale,
             sf::Vector2f phase) {
  const StampAxis across{sprite.bounds.left, sprite.texels.left, sprite.texels.width, scale.x,
                         phase.x};
  const StampAxis down{sprite.bounds.top, sprite.texels.top, sprite.texels.height, scale.y,
                       phase.y};
  sf::Uint8* bytes = blankPixels(
      image, {static_cast<unsigned>(across.pixels), static_cast<unsigned>(down.pixels)});
  std::vector<float> sums(4 * across.pixels);
  for (auto row = down.shares.begin(); row != down.shares.end();) {
    const std::size_t y = row->pixel;
    std::ranges::fill(sums, 0.5F);
    for (; row != down.shares.end() && row->pixel == y; ++row) {
      const sf::Uint8* texels = sheetImage.getPixelsPtr() + 4 * row->texel * sheetImage.getSize().x;
      for (const TexelShare& column : across.shares) {
        const sf::Uint8* texel = texels + 4 * column.texel;
        const float weight = column.weight * row->weight;
        for (std::size_t channel = 0; texel[3] > 0 && channel < 4; ++channel) {
          sums[4 * column.pixel + channel] += static_cast<float>(texel[channel]) * weight;
        }
      }
    }
    std::ranges::transform(sums, &bytes[y * sums.size()],
                           [](float sum) { return static_cast<sf::Uint8>(sum); });
  }

  bounds = {{across.start, down.start}, sf::Vector2f{image.getSize()}};
}

}  // namespace anabasis
