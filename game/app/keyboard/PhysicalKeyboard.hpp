#pragma once

#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include "app/input/KeyMap.hpp"
#include "platform/display/NativeKeyboard.hpp"

namespace anabasis {

/// Names each key after the one in its place on a US keyboard. SFML 2.5 names it by its letter,
/// which scatters WASD on a French layout and makes every letter Key::Unknown on a Russian one.
/// So this makes SFML's events from those of a NativeKeyboard.
class PhysicalKeyboard {
 public:
  explicit PhysicalKeyboard(sf::WindowHandle window) : native_(window) {}

  /// Whether its key events are to be used, and SFML's dropped. On a US layout they are not.
  bool replacesSfml() const { return native_.differsFromUsLayout(); }
  /// The next press or release, never a repeat.
  bool poll(sf::Event& event);
  KeyboardLayout layout() const;

 private:
  NativeKeyboard native_;
};

}  // namespace anabasis
