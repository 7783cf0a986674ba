#include "app/keyboard/PhysicalKeyboard.hpp"

#include <optional>
#include <string>

#include "data/Utf8.hpp"

namespace anabasis {
namespace {

Key keyNamed(const std::string& name) {
  for (int code = 0; code < Key::KeyCount; ++code) {
    const ControlName* known = nameOf(static_cast<Key>(code));
    if (known != nullptr && known->name == name) {
      return static_cast<Key>(code);
    }
  }
  return Key::Unknown;
}

}  // namespace

bool PhysicalKeyboard::poll(sf::Event& event) {
  while (const std::optional<NativeKeyboard::KeyEvent> native = native_.poll()) {
    if (replacesSfml()) {
      const Key key = keyNamed(native->name);
      event.type = native->isPress ? sf::Event::KeyPressed : sf::Event::KeyReleased;
      // By name, because SFML 2.6 has a scancode after the code.
      event.key = {.code = key != Key::Unknown ? key : keyNamed(native->shiftedName),
                   .alt = native->alt,
                   .control = native->control,
                   .shift = native->shift,
                   .system = native->system};
      return true;
    }
  }
  return false;
}

KeyboardLayout PhysicalKeyboard::layout() const {
  KeyboardLayout layout;
  for (const auto& [name, character] : native_.differingCharacters()) {
    layout[keyNamed(name)] = inCapitals(encodeUtf8(character));
  }
  return layout;
}

}  // namespace anabasis
