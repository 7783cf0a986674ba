#include "app/inspect/CameraKeys.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis {

bool CameraKeys::press(const sf::Event::KeyEvent& key) {
  using enum sf::Keyboard::Key;
  const bool isArrow = key.code == Left || key.code == Right || key.code == Up || key.code == Down;
  const bool isOurs = (isArrow && key.control) || key.code == PageUp || key.code == PageDown;
  if (isOurs) {
    held_.insert(key.code);
    tapped_.insert(key.code);
  }
  return isOurs;
}

Vantage CameraKeys::move(const Vantage& from, const Box& map, std::chrono::nanoseconds elapsed) {
  using enum sf::Keyboard::Key;
  constexpr float widthsPerSecond = 0.9F;
  constexpr float zoomPerSecond = 6.0F;
  constexpr float longestFrameSeconds = 0.1F;
  const float seconds =
      std::min(std::chrono::duration<float>{elapsed}.count(), longestFrameSeconds);
  const auto push = [this](sf::Keyboard::Key key) {
    return held_.contains(key) || tapped_.contains(key) ? 1.0F : 0.0F;
  };
  const Vec2 way{push(Right) - push(Left), push(Up) - push(Down)};
  const float factor = std::pow(zoomPerSecond, (push(PageUp) - push(PageDown)) * seconds);
  tapped_.clear();
  return from.zoomedBy(factor, from.centre, map)
      .movedBy(way * (from.visible().size().x * widthsPerSecond * seconds), map);
}

}  // namespace anabasis
