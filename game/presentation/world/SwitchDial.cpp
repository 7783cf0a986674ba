#include "presentation/world/SwitchDial.hpp"

#include <algorithm>
#include <vector>

#include "presentation/figures/Rig.hpp"

namespace anabasis {

void drawSwitchDial(Pen& pen, const Box& box, float timeLeft, const Box& visible) {
  constexpr float radius = 0.52F;
  // Over a plate it clears the head of whoever stands there.
  constexpr float leastHeight = 2.9F;
  constexpr float urgentShare = 0.3F;
  constexpr int ticks = 12;
  const float height = box.size().y < 0.5F ? leastHeight : box.size().y + radius + 0.3F;
  const Vec2 centre = visible.grown(-radius - 0.3F).nearestTo({box.centre().x, box.min.y + height});
  const std::vector<Vec2> rim = ellipse(centre, {radius, radius});
  pen.fan(centre, rim, ink::dark, ink::dark);
  const sf::Color colour = timeLeft < urgentShare ? ink::vermilion : ink::gold;
  const float handDegrees = 90.0F + 360.0F * std::clamp(timeLeft, 0.0F, 1.0F);
  pen.fan(centre, ellipse(centre, {radius, radius}, 90.0F, handDegrees), colour, colour);
  for (int tick = 0; tick < ticks; ++tick) {
    const Vec2 way = turned({radius, 0.0F}, 360.0F * static_cast<float>(tick) / ticks);
    pen.line(centre + way * 0.74F, centre + way, 0.035F, ink::dark);
  }
  pen.stroke(rim, 0.07F, {ink::ivory, 1.0F});
  pen.tooth(centre, centre + turned({radius, 0.0F}, handDegrees), 0.13F, {ink::white, 1.0F});
}

}  // namespace anabasis
