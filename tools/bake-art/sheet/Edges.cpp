#include "Edges.hpp"

#include <algorithm>
#include <cstdlib>

namespace anabasis {
namespace {

constexpr int shadeStep = 17;

int contrastOf(sf::Color a, sf::Color b) {
  return std::max(
      {std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

sf::Uint8 coarseShade(sf::Uint8 shade) {
  return static_cast<sf::Uint8>((shade + shadeStep / 2) / shadeStep * shadeStep);
}

bool isOnSharpEdge(const sf::Image& image, unsigned x, unsigned y) {
  const sf::Color own = image.getPixel(x, y);
  const auto liesBetween = [&](sf::Color before, sf::Color after) {
    return own != before && own != after &&
           std::max(contrastOf(own, before), contrastOf(own, after)) > 3 * shadeStep;
  };
  return liesBetween(image.getPixel(x - 1, y), image.getPixel(x + 1, y)) ||
         liesBetween(image.getPixel(x, y - 1), image.getPixel(x, y + 1));
}

}  // namespace

sf::Image withCoarseEdges(const sf::Image& atlas) {
  const unsigned half = atlas.getSize().y / 2;
  sf::Image result = atlas;
  for (unsigned y = 1; y + 1 < half; ++y) {
    for (unsigned x = 1; x + 1 < atlas.getSize().x; ++x) {
      const sf::Uint8 alpha = atlas.getPixel(x, y).a;
      if (alpha == 0 || (!isOnSharpEdge(atlas, x, y) && !isOnSharpEdge(atlas, x, y + half))) {
        continue;
      }
      // An outline changes only in how much it covers, or overlapping sprites would show their
      // joins.
      const int cover = coarseShade(alpha);
      const auto coarse = [&](sf::Uint8 shade) {
        return alpha == 255
                   ? coarseShade(shade)
                   : static_cast<sf::Uint8>(std::min((shade * cover + alpha / 2) / alpha, cover));
      };
      const sf::Color fixed = atlas.getPixel(x, y);
      const sf::Color shares = atlas.getPixel(x, y + half);
      result.setPixel(x, y, {coarse(fixed.r), coarse(fixed.g), coarse(fixed.b), coarse(alpha)});
      result.setPixel(x, y + half, {coarse(shares.r), coarse(shares.g), 0});
    }
  }
  return result;
}

}  // namespace anabasis
