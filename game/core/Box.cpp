#include "core/Box.hpp"

namespace anabasis {

std::optional<float> Box::entryOf(Vec2 from, Vec2 to) const {
  float enter = 0.0F;
  float leave = 1.0F;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const float travel = to.*axis - from.*axis;
    if (std::abs(travel) < 1e-6F) {
      if (from.*axis < min.*axis || from.*axis > max.*axis) {
        return std::nullopt;
      }
      continue;
    }
    const float atMin = (min.*axis - from.*axis) / travel;
    const float atMax = (max.*axis - from.*axis) / travel;
    enter = std::max(enter, std::min(atMin, atMax));
    leave = std::min(leave, std::max(atMin, atMax));
  }
  return enter <= leave ? std::optional{enter} : std::nullopt;
}

}  // namespace anabasis
