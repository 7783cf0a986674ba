#include "Layout.hpp"

#include <algorithm>

#include "presentation/art/Shelves.hpp"

namespace anabasis {
namespace {

/// An empty cell gives an empty rectangle at its middle.
sf::IntRect paintedPartOf(const sf::Image& image, const sf::IntRect& cell) {
  sf::Vector2i min{cell.left + cell.width, cell.top + cell.height};
  sf::Vector2i max{cell.left, cell.top};
  for (int y = cell.top; y < cell.top + cell.height; ++y) {
    for (int x = cell.left; x < cell.left + cell.width; ++x) {
      if (image.getPixel(static_cast<unsigned>(x), static_cast<unsigned>(y)).a > 0) {
        min = {std::min(min.x, x), std::min(min.y, y)};
        max = {std::max(max.x, x + 1), std::max(max.y, y + 1)};
      }
    }
  }
  return min.x < max.x ? sf::IntRect{min, max - min} : sf::IntRect{(min + max) / 2, {}};
}

}  // namespace

Layout pack(const std::vector<sf::IntRect>& extents) {
  const Shelves shelves = packOnShelves(extents);
  Layout layout{.size = shelves.size};
  for (std::size_t index = 0; index < extents.size(); ++index) {
    const sf::IntRect& extent = extents[index];
    const sf::Vector2i corner = shelves.corners[index];
    layout.cells.emplace_back(corner.x, corner.y, extent.width, extent.height);
    layout.origins.push_back(corner - sf::Vector2i{extent.left, extent.top});
  }
  return layout;
}

std::vector<sf::IntRect> paintedExtents(const sf::Image& image, const Layout& layout, int margin) {
  std::vector<sf::IntRect> extents;
  for (std::size_t index = 0; index < layout.cells.size(); ++index) {
    const sf::IntRect painted = paintedPartOf(image, layout.cells[index]);
    const sf::Vector2i origin = layout.origins[index];
    extents.emplace_back(painted.left - origin.x - margin, painted.top - origin.y - margin,
                         painted.width + 2 * margin, painted.height + 2 * margin);
  }
  return extents;
}

}  // namespace anabasis
