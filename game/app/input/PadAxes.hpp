#pragma once

#include <map>
#include <utility>

#include <SFML/Window/Event.hpp>

namespace anabasis {

/// Turns the positions of pads' axes into directions that are held or not.
class PadAxes {
 public:
  /// Of SFML's 100. The gap keeps a stick that trembles on the line from pressing again and again.
  static constexpr float pressedFrom = 50.0F;
  static constexpr float releasedBelow = 35.0F;

  /// Each is -1, 1, or 0 for neither.
  struct Change {
    int released = 0;
    int pressed = 0;
  };

  /// An axis's first reading presses nothing, nor do any until it has left that side. So neither a
  /// stuck axis nor a trigger at rest counts as held.
  Change read(const sf::Event::JoystickMoveEvent& reading);
  void forget(unsigned pad);

 private:
  struct Lean {
    int side = 0;
    bool held = false;
  };

  std::map<std::pair<unsigned, sf::Joystick::Axis>, Lean> leans_;
};

}  // namespace anabasis
