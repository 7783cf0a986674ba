#include "Layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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
  double area = 0.0;
  int widest = 0;
  for (const sf::IntRect& extent : extents) {
    area += extent.width * extent.height;
    widest = std::max(widest, extent.width);
  }
  const int shelfWidth = std::max(widest, static_cast<int>(std::sqrt(area) * 1.2));

  std::vector<std::size_t> order(extents.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return extents[a].height > extents[b].height;
  });

  Layout layout;
  layout.cells.resize(extents.size());
  layout.origins.resize(extents.size());
  sf::Vector2i next;
  for (const std::size_t index : order) {
    const sf::IntRect& extent = extents[index];
    if (next.x + extent.width > shelfWidth) {
      next = {0, layout.size.y};
    }
    layout.cells[index] = {next.x, next.y, extent.width, extent.height};
    layout.origins[index] = next - sf::Vector2i{extent.left, extent.top};
    next.x += extent.width;
    layout.size = {std::max(layout.size.x, next.x),
                   std::max(layout.size.y, next.y + extent.height)};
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
