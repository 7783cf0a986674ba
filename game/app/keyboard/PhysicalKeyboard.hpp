#pragma once

#include <bit>

#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include "app/input/KeyMap.hpp"
#include "platform/display/NativeKeyboard.hpp"

namespace anabasis {

/// Names each key after the one in its place on a US keyboard. SFML 2.5 names it by its letter,
/// which scatters WASD on a French layout and makes every letter Key::Unknown on a Russian one.
/// So on X11 this makes SFML's events from those of a NativeKeyboard. Elsewhere it goes by the
/// scancodes of SFML 2.6.
class PhysicalKeyboard {
 public:
  explicit PhysicalKeyboard(sf::WindowHandle window)
      : native_(std::bit_cast<std::uintptr_t>(window)) {}

  /// Whether its key events are to be used, and SFML's dropped. On a US layout they are not.
  bool replacesSfml() const { return native_.differsFromUsLayout(); }
  /// The next press or release, never a repeat.
  bool poll(sf::Event& event);
  /// The name, by its place, of the key of an event of SFML's that is not dropped.
  static Key placeOf(const sf::Event::KeyEvent& key);
  KeyboardLayout layout() const;

  /// As those of NativeKeyboard.
  bool confirmsFocusLoss() { return native_.confirmsFocusLoss(); }
  bool wasTakenOver() { return native_.wasTakenOver(); }

 private:
  NativeKeyboard native_;
};

}  // namespace anabasis
