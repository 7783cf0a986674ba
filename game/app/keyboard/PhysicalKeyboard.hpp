#pragma once

#include <memory>

#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include "app/input/KeyMap.hpp"

namespace anabasis {

/// Names each key after the one in its place on a US keyboard. SFML 2.5 names it by its letter,
/// which scatters WASD on a French layout and makes every letter Key::Unknown on a Russian one.
/// So this listens to the window through an X connection of its own. Without X11 it does nothing.
class PhysicalKeyboard {
 public:
  explicit PhysicalKeyboard(sf::WindowHandle window);
  ~PhysicalKeyboard();
  PhysicalKeyboard(const PhysicalKeyboard&) = delete;
  PhysicalKeyboard& operator=(const PhysicalKeyboard&) = delete;

  /// Whether its key events are to be used, and SFML's dropped. On a US layout they are not.
  bool replacesSfml() const;
  /// The next press or release, never a repeat.
  bool poll(sf::Event& event);
  KeyboardLayout layout() const;

 private:
  struct Connection;

  /// Null where there is none to be had.
  std::unique_ptr<Connection> connection_;
};

}  // namespace anabasis
