#include "presentation/world/Elements.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace anabasis {

namespace {

const sf::Color stormBlue{0x6fb8e0ff};

/// Points `spacing` apart along a path, the first at half of that from its start.
std::vector<Vec2> spacedAlong(std::span<const Vec2> path, float spacing) {
  std::vector<Vec2> points;
  float next = spacing / 2;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const float step = distance(path[index - 1], path[index]);
    while (next < step) {
      points.push_back(lerp(path[index - 1], path[index], next / step));
      next += spacing;
    }
    next -= step;
  }
  return points;
}

}  // namespace

Element elementOf(const Name& look) {
  if (look == "fire") {
    return Element::Fire;
  }
  return look == "storm" ? Element::Storm : Element::Plain;
}

std::vector<Vec2> zigzag(Vec2 from, Vec2 to, float sway, Random& random) {
  const int joints = std::max(static_cast<int>(distance(from, to) / 0.8F), 3);
  const Vec2 across = perpendicular(normalized(to - from));
  std::vector<Vec2> points{from};
  for (int joint = 1; joint < joints; ++joint) {
    const float along =
        (static_cast<float>(joint) + random.between(-0.3F, 0.3F)) / static_cast<float>(joints);
    const float side = joint % 2 == 0 ? sway : -sway;
    points.push_back(lerp(from, to, along) + across * (side * random.between(0.2F, 1.0F)));
  }
  points.push_back(to);
  return points;
}

void drawFlame(Pen& pen, Vec2 root, Vec2 tip, float width, float phase) {
  const Vec2 across = perpendicular(normalized(tip - root)) * (width * 0.3F);
  const auto layer = [&](float reach, float girth, Ink ink) {
    std::array<Vec2, 8> spine;
    for (std::size_t index = 0; index < spine.size(); ++index) {
      const float along = reach * static_cast<float>(index) / (spine.size() - 1);
      spine[index] = lerp(root, tip, along) + across * (along * std::sin(along * 6.0F - phase));
    }
    pen.brush(spine, width * girth, ink, 0.3F);
  };
  layer(1.0F, 1.0F, {ink::vermilion, 1.0F});
  layer(0.74F, 0.6F, ink::gold);
  if (width > 0.4F) {
    layer(0.45F, 0.28F, ink::white);
  }
}

void drawLightningAlong(Pen& pen, std::span<const Vec2> path, float width, float seconds) {
  Random random{static_cast<std::uint64_t>(seconds * 20.0F) + path.size()};
  std::vector<Vec2> joints{path.front()};
  float side = 1.0F;
  Vec2 last = path.front();
  for (const Vec2 point : spacedAlong(path, 0.55F)) {
    side = -side;
    joints.push_back(point + perpendicular(normalized(point - last)) *
                                 (side * random.between(0.06F, 0.26F)));
    last = point;
  }
  joints.push_back(path.back());
  pen.stroke(joints, width, {stormBlue, 0.9F});
  pen.stroke(joints, width * 0.5F, ink::white);
}

void drawElementAlong(Pen& pen, Element element, std::span<const Vec2> path, float size,
                      float spacing, float seconds) {
  if (element == Element::Plain) {
    return;
  }
  float phase = seconds * 14.0F;
  for (const Vec2 point : spacedAlong(path, spacing)) {
    phase += 2.3F;
    const float height = size * (0.85F + 0.15F * std::sin(phase));
    if (element == Element::Fire) {
      drawFlame(pen, point, point + Vec2{0.0F, height}, size * 0.5F, phase);
      continue;
    }
    const std::array bolt{point + Vec2{0.2F, 1.0F} * height, point + Vec2{-0.17F, 0.46F} * height,
                          point + Vec2{0.17F, 0.54F} * height, point + Vec2{-0.14F, 0.0F} * height};
    pen.brush(bolt, size * 0.22F, {stormBlue, 1.0F});
    pen.brush(bolt, size * 0.1F, ink::white);
  }
}

}  // namespace anabasis
