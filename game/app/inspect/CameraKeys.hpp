#pragma once

#include <chrono>
#include <set>

#include <SFML/Window/Event.hpp>

#include "presentation/world/Vantage.hpp"

namespace anabasis {

/// The keys that move the free camera while they are held: Ctrl with an arrow pans, and Page Up and
/// Page Down zoom. A tap that is shorter than a frame counts for one frame.
class CameraKeys {
 public:
  /// Whether the key is one of them.
  bool press(const sf::Event::KeyEvent& key);
  void release(sf::Keyboard::Key key) { held_.erase(key); }

  bool isMoving() const { return !held_.empty() || !tapped_.empty(); }
  /// Call it once a frame.
  Vantage move(const Vantage& from, const Box& map, std::chrono::nanoseconds elapsed);

 private:
  std::set<sf::Keyboard::Key> held_;
  std::set<sf::Keyboard::Key> tapped_;
};

}  // namespace anabasis
