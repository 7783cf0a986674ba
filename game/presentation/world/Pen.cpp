#include "presentation/world/Pen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "presentation/figures/Rig.hpp"

namespace anabasis {
namespace {

constexpr float onePixel = 1.0F / pixelsPerTile;
constexpr float keylinePixels = 1.4F;
constexpr float keylineWidth = keylinePixels * onePixel;

sf::Color keylineOf(const Ink& ink) {
  return faded(ink::dark, ink.keyline * static_cast<float>(ink.colour.a) / 255.0F);
}

/// The way to move a corner so that both its sides move one unit to their left.
Vec2 mitre(Vec2 before, Vec2 corner, Vec2 after) {
  const Vec2 first = perpendicular(normalized(corner - before));
  const Vec2 second = perpendicular(normalized(after - corner));
  const Vec2 middle = normalized(first + second);
  return middle * (1.0F / std::max({dot(middle, first), dot(middle, second), 0.4F}));
}

sf::Vertex vertexAt(Vec2 point, sf::Color colour) {
  return {toStage(point), colour};
}

}  // namespace

std::vector<Vec2> ellipse(Vec2 centre, Vec2 radii, float fromDegrees, float toDegrees) {
  const float degreesPerStep = std::max(radii.x, radii.y) > 0.5F ? 10.0F : 24.0F;
  const int steps = 1 + static_cast<int>(std::abs(toDegrees - fromDegrees) / degreesPerStep);
  std::vector<Vec2> points;
  points.reserve(static_cast<std::size_t>(steps) + 1);
  for (int step = 0; step <= steps; ++step) {
    const float along = static_cast<float>(step) / static_cast<float>(steps);
    const Vec2 unit = turned({1.0F, 0.0F}, std::lerp(fromDegrees, toDegrees, along));
    points.push_back(centre + Vec2{unit.x * radii.x, unit.y * radii.y});
  }
  return points;
}

template <class WidthAt>
void Pen::ribbon(std::span<const Vec2> points, WidthAt widthAt, sf::Color colour) {
  if (points.size() < 2 || colour.a == 0) {
    return;
  }
  const std::size_t last = points.size() - 1;
  const sf::Color clear = faded(colour, 0.0F);
  std::array<sf::Vertex, 4> previous;
  for (std::size_t index = 0; index <= last; ++index) {
    const Vec2 point = points[index];
    const Vec2 side =
        mitre(points[index == 0 ? 0 : index - 1], point, points[std::min(index + 1, last)]);
    const float width = widthAt(static_cast<float>(index) / static_cast<float>(last));
    const float core = std::max(width - onePixel, 0.0F) / 2;
    const sf::Color solid = faded(colour, width / onePixel);
    const std::array<sf::Vertex, 4> across{
        vertexAt(point + side * (core + onePixel), clear), vertexAt(point + side * core, solid),
        vertexAt(point - side * core, solid), vertexAt(point - side * (core + onePixel), clear)};
    for (std::size_t lane = 0; index > 0 && lane < 3; ++lane) {
      batch_.addQuad({previous[lane], previous[lane + 1], across[lane + 1], across[lane]});
    }
    previous = across;
  }
}

void Pen::line(Vec2 from, Vec2 to, float width, Ink ink) {
  const Vec2 cap = normalized(to - from) * keylineWidth;
  stroke(std::array{from - cap, to + cap}, width + 2 * keylineWidth, keylineOf(ink));
  stroke(std::array{from, to}, width, ink.colour);
}

void Pen::stroke(std::span<const Vec2> points, float width, Ink ink) {
  ribbon(
      points, [&](float) { return width + 2 * keylineWidth; }, keylineOf(ink));
  ribbon(
      points, [&](float) { return width; }, ink.colour);
}

void Pen::brush(std::span<const Vec2> points, float width, Ink ink, float swell) {
  const auto shape = [swell](float along) {
    const float rise = along < swell ? along / swell : (1.0F - along) / (1.0F - swell);
    return std::sin(rise * std::numbers::pi_v<float> / 2);
  };
  const auto outlined = [&](float along) {
    return width * shape(along) + 2 * keylineWidth * std::min(4 * shape(along), 1.0F);
  };
  ribbon(points, outlined, keylineOf(ink));
  ribbon(
      points, [&](float along) { return width * shape(along); }, ink.colour);
}

void Pen::brush(Vec2 from, Vec2 to, float width, Ink ink, float swell) {
  std::array<Vec2, 6> points;
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index] = lerp(from, to, static_cast<float>(index) / (points.size() - 1));
  }
  brush(points, width, ink, swell);
}

void Pen::polygon(std::span<const Vec2> corners, float marginPixels, sf::Color colour) {
  const std::size_t count = corners.size();
  if (count < 3 || colour.a == 0) {
    return;
  }
  const bool anticlockwise =
      dot(perpendicular(corners[1] - corners[0]), corners[2] - corners[1]) > 0.0F;
  const auto corner = [&](std::size_t index, float pixels, sf::Color paint) {
    const Vec2 point = corners[index % count];
    const Vec2 left =
        mitre(corners[(index + count - 1) % count], point, corners[(index + 1) % count]);
    return vertexAt(point + left * ((anticlockwise ? -pixels : pixels) * onePixel), paint);
  };
  const auto inner = [&](std::size_t index) { return corner(index, marginPixels - 0.5F, colour); };
  const auto outer = [&](std::size_t index) {
    return corner(index, marginPixels + 0.5F, faded(colour, 0.0F));
  };
  for (std::size_t index = 0; index < count; ++index) {
    batch_.addQuad({inner(index), outer(index), outer(index + 1), inner(index + 1)});
    if (index > 0 && index + 1 < count) {
      batch_.addQuad({inner(0), inner(index), inner(index + 1), inner(index + 1)});
    }
  }
}

void Pen::fill(std::span<const Vec2> corners, Ink ink) {
  polygon(corners, keylinePixels, keylineOf(ink));
  polygon(corners, 0.0F, ink.colour);
}

void Pen::tooth(Vec2 base, Vec2 tip, float width, Ink ink) {
  const Vec2 half = perpendicular(normalized(tip - base)) * (width / 2);
  fill(std::array{base + half, base - half, tip}, ink);
}

void Pen::star(Vec2 centre, float radius, int rays, float degrees, Ink ink) {
  for (int ray = 0; ray < rays; ++ray) {
    const float turn = degrees + 360.0F * static_cast<float>(ray) / static_cast<float>(rays);
    tooth(centre, centre + turned({radius * (ray % 2 == 0 ? 1.0F : 0.62F), 0.0F}, turn),
          radius * 0.32F, ink);
  }
}

void Pen::fan(Vec2 hub, std::span<const Vec2> rim, sf::Color atHub, sf::Color atRim) {
  for (std::size_t index = 1; index < rim.size(); ++index) {
    batch_.addQuad({vertexAt(hub, atHub), vertexAt(rim[index - 1], atRim),
                    vertexAt(rim[index], atRim), vertexAt(rim[index], atRim)});
  }
}

void Pen::glow(Vec2 centre, float radius, sf::Color colour) {
  fan(centre, ellipse(centre, {radius, radius}), colour, faded(colour, 0.0F));
}

void Pen::wash(Vec2 from, Vec2 to, sf::Color atFrom, sf::Color atTo) {
  batch_.addQuad({vertexAt(from, atFrom), vertexAt({to.x, from.y}, atFrom), vertexAt(to, atTo),
                  vertexAt({from.x, to.y}, atTo)});
}

}  // namespace anabasis
