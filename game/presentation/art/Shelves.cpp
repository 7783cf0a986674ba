#include "presentation/art/Shelves.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace anabasis {

Shelves packOnShelves(std::span<const sf::IntRect> rectangles) {
  double area = 0.0;
  int widest = 0;
  for (const sf::IntRect& rectangle : rectangles) {
    area += rectangle.width * rectangle.height;
    widest = std::max(widest, rectangle.width);
  }
  const int shelfWidth = std::max(widest, static_cast<int>(std::sqrt(area) * 1.2));

  std::vector<std::size_t> order(rectangles.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return rectangles[a].height > rectangles[b].height;
  });

  Shelves shelves{.corners = std::vector<sf::Vector2i>(rectangles.size())};
  // Where the next rectangle on each shelf would go.
  std::vector<sf::Vector2i> ends;
  for (const std::size_t index : order) {
    const sf::IntRect& rectangle = rectangles[index];
    auto end = std::ranges::find_if(
        ends, [&](sf::Vector2i at) { return at.x + rectangle.width <= shelfWidth; });
    if (end == ends.end()) {
      end = ends.insert(end, {0, shelves.size.y});
      shelves.size.y += rectangle.height;
    }
    shelves.corners[index] = *end;
    end->x += rectangle.width;
    shelves.size.x = std::max(shelves.size.x, end->x);
  }
  return shelves;
}

}  // namespace anabasis
