#include "presentation/world/WarningLine.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace anabasis {
namespace {

constexpr float dashPeriod = 0.36F;

Ink inkOf(const Warning& warning) {
  if (warning.aimLocked) {
    return {warning.blockable ? ink::gold : ink::vermilion, 1.0F};
  }
  const sf::Color colour = warning.blockable ? ink::ivory : ink::vermilion;
  return {faded(colour, 0.55F + 2 * warning.progress), 0.85F};
}

float lengthOf(std::span<const Vec2> path) {
  float total = 0.0F;
  for (std::size_t index = 1; index < path.size(); ++index) {
    total += distance(path[index - 1], path[index]);
  }
  return total;
}

/// The points of `path` that lie within `tiles` of its start, and the point at which it is cut.
std::vector<Vec2> startOf(std::span<const Vec2> path, float tiles) {
  std::vector<Vec2> start{path.front()};
  for (std::size_t index = 1; index < path.size() && tiles > 0.0F; ++index) {
    const float step = distance(path[index - 1], path[index]);
    start.push_back(step > tiles ? lerp(path[index - 1], path[index], tiles / step) : path[index]);
    tiles -= step;
  }
  return start;
}

}  // namespace

WarningLine::WarningLine(Pen& pen, const Warning& warning)
    : pen_(pen), locked_(warning.aimLocked), barbed_(!warning.blockable), ink_(inkOf(warning)) {}

sf::Color WarningLine::wash(float opacity) const {
  return faded(barbed_ ? ink::vermilion : ink::gold, opacity * (locked_ ? 1.6F : 1.2F));
}

void WarningLine::along(std::span<const Vec2> path, float fraction) const {
  const float drawn = lengthOf(path) * std::clamp(fraction, 0.0F, 1.0F);
  const int dashes = static_cast<int>(std::ceil(drawn / dashPeriod));
  for (int dash = 0; dash < dashes && (barbed_ || !locked_); ++dash) {
    const float start = static_cast<float>(dash) * dashPeriod;
    const Vec2 from = startOf(path, start).back();
    const Vec2 to = startOf(path, std::min(start + dashPeriod * 0.6F, drawn)).back();
    if (barbed_) {
      const Vec2 base = lerp(from, to, 0.5F);
      pen_.tooth(base, base + perpendicular(to - from) * (locked_ ? 1.2F : 0.85F),
                 distance(from, to), ink_);
    } else {
      pen_.line(from, to, 0.06F, ink_);
    }
  }
  if (locked_) {
    pen_.stroke(startOf(path, drawn), 0.085F, ink_);
  }
}

void WarningLine::marching(Vec2 from, Vec2 to, float weight, float shiftTiles) const {
  constexpr float period = 0.55F;
  const float total = distance(from, to);
  const Vec2 way = normalized(to - from);
  const float width = weight * (locked_ ? 1.45F : 1.0F);
  const int dashes = static_cast<int>(total / period) + 2;
  for (int dash = 0; dash < dashes; ++dash) {
    const float start = std::fmod(shiftTiles, period) + static_cast<float>(dash - 1) * period;
    const float near = std::max(start, 0.0F);
    const float far = std::min(start + period * (locked_ ? 0.78F : 0.58F), total);
    if (far > near + 0.05F && barbed_) {
      pen_.tooth(from + way * near, from + way * far, width * 2.4F, ink_);
    } else if (far > near + 0.05F) {
      pen_.line(from + way * near, from + way * far, width, ink_);
    }
  }
}

}  // namespace anabasis
