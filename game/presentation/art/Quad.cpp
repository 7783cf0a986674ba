#include "presentation/art/Quad.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis {
namespace {

/// Setting up one more quad costs software OpenGL about as much as filling this many pixels.
constexpr float pixelsPerCut = 600.0F;

sf::Vertex vertexBetween(const sf::Vertex& from, const sf::Vertex& to, float share) {
  const auto channel = [share](float first, float second) {
    return static_cast<sf::Uint8>(std::lround(first + (second - first) * share));
  };
  return {from.position + (to.position - from.position) * share,
          {channel(from.color.r, to.color.r), channel(from.color.g, to.color.g),
           channel(from.color.b, to.color.b), channel(from.color.a, to.color.a)},
          from.texCoords + (to.texCoords - from.texCoords) * share};
}

sf::Vertex vertexAt(Quad quad, sf::Vector2f point) {
  const sf::Vector2f offset = point - quad[0].position;
  const sf::Vector2f size = quad[2].position - quad[0].position;
  const float across = offset.x / size.x;
  sf::Vertex vertex = vertexBetween(vertexBetween(quad[0], quad[1], across),
                                    vertexBetween(quad[5], quad[2], across), offset.y / size.y);
  // Set exactly, so that neighbours leave no crack.
  vertex.position = point;
  return vertex;
}

}  // namespace

bool isUpright(Quad quad) {
  return quad[0].position.y == quad[1].position.y && quad[1].position.x == quad[2].position.x &&
         quad[2].position.y == quad[5].position.y && quad[5].position.x == quad[0].position.x;
}

void appendTrimmed(std::vector<sf::Vertex>& vertices, Quad quad,
                   std::span<const sf::FloatRect> windows) {
  const auto [left, right] = std::minmax(quad[0].position.x, quad[2].position.x);
  const auto [top, bottom] = std::minmax(quad[0].position.y, quad[2].position.y);
  const auto forEachPart = [&windows, min = sf::Vector2f{left, top},
                            max = sf::Vector2f{right, bottom}](auto visit) {
    for (const sf::FloatRect& window : windows) {
      const sf::Vector2f from{std::max(min.x, window.left), std::max(min.y, window.top)};
      const sf::Vector2f to{std::min(max.x, window.left + window.width),
                            std::min(max.y, window.top + window.height)};
      if (from.x < to.x && from.y < to.y) {
        visit(from, to);
      }
    }
  };
  float saving = (right - left) * (bottom - top) + pixelsPerCut;
  forEachPart([&](sf::Vector2f from, sf::Vector2f to) {
    saving -= (to.x - from.x) * (to.y - from.y) + pixelsPerCut;
  });
  if (!isUpright(quad) || saving < 1.0F) {
    vertices.insert(vertices.end(), quad.begin(), quad.end());
    return;
  }
  forEachPart([&](sf::Vector2f from, sf::Vector2f to) {
    const sf::Vertex first = vertexAt(quad, from);
    const sf::Vertex third = vertexAt(quad, to);
    vertices.insert(vertices.end(), {first, vertexAt(quad, {to.x, from.y}), third, first, third,
                                     vertexAt(quad, {from.x, to.y})});
  });
}

}  // namespace anabasis
