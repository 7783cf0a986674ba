#include "app/input/PadAxes.hpp"

#include <cmath>

namespace anabasis {

PadAxes::Change PadAxes::read(const sf::Event::JoystickMoveEvent& reading) {
  const int sign = reading.position < 0.0F ? -1 : 1;
  const auto [entry, isFirst] = leans_.try_emplace({reading.joystickId, reading.axis});
  Lean& lean = entry->second;
  const float threshold = isFirst || lean.side == sign ? releasedBelow : pressedFrom;
  const int side = std::abs(reading.position) >= threshold ? sign : 0;
  if (side == lean.side) {
    return {};
  }
  const Change change{.released = lean.held ? lean.side : 0, .pressed = isFirst ? 0 : side};
  lean = {side, change.pressed != 0};
  return change;
}

void PadAxes::forget(unsigned pad) {
  std::erase_if(leans_, [pad](const auto& entry) { return entry.first.first == pad; });
}

}  // namespace anabasis
