#pragma once

#include <span>
#include <vector>

#include "presentation/art/Ink.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {

using ink::faded;

/// A quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 v) {
  return {-v.y, v.x};
}

/// Points along an ellipse, anticlockwise from the right.
std::vector<Vec2> ellipse(Vec2 centre, Vec2 radii, float fromDegrees = 0, float toDegrees = 360);

struct Ink {
  Ink(sf::Color fill, float keylineOpacity = 0.0F) : colour(fill), keyline(keylineOpacity) {}

  sf::Color colour;
  /// The opacity of a dark outline, which keeps a light mark legible on a light sky.
  float keyline;
};

/// Draws flat shapes, measured in tiles. Their edges fade over one pixel, which stands in for
/// the multisampling that software OpenGL cannot afford.
class Pen {
 public:
  explicit Pen(SpriteBatch& batch) : batch_(batch) {}

  void line(Vec2 from, Vec2 to, float width, Ink ink);
  void stroke(std::span<const Vec2> points, float width, Ink ink);
  /// A stroke that comes to a point at both ends, and is widest at `swell` of its points.
  void brush(std::span<const Vec2> points, float width, Ink ink, float swell = 0.5F);
  void brush(Vec2 from, Vec2 to, float width, Ink ink, float swell = 0.5F);
  /// The corners of a convex shape, in order.
  void fill(std::span<const Vec2> corners, Ink ink);
  /// A triangle standing on the middle of its base.
  void tooth(Vec2 base, Vec2 tip, float width, Ink ink);
  void star(Vec2 centre, float radius, int rays, float degrees, Ink ink);

  /// A fan from `hub` to `rim`, shading from one colour to the other.
  void fan(Vec2 hub, std::span<const Vec2> rim, sf::Color atHub, sf::Color atRim);
  void glow(Vec2 centre, float radius, sf::Color colour);
  /// An upright rectangle that shades from `from`'s height to `to`'s.
  void wash(Vec2 from, Vec2 to, sf::Color atFrom, sf::Color atTo);

 private:
  template <class WidthAt>
  void ribbon(std::span<const Vec2> points, WidthAt widthAt, sf::Color colour);
  void polygon(std::span<const Vec2> corners, float marginPixels, sf::Color colour);

  SpriteBatch& batch_;
};

namespace [[deprecated("use ink")]] inks {
using ink::dark, ink::gold, ink::ivory, ink::vermilion, ink::white;
}  // namespace inks

}  // namespace anabasis
