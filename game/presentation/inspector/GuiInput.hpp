#pragma once

#include <deque>

#include <SFML/Window/Event.hpp>

namespace anabasis::inspector {

/// Hands a window's events to ImGui, which looks at the mouse and keys once a frame. Every press
/// and release gets a frame of its own, so a quick click is not lost on a slow machine.
class GuiInput {
 public:
  void add(const sf::Event& event);
  void feedOneFrame();

 private:
  std::deque<sf::Event> waiting_;
};

}  // namespace anabasis::inspector
