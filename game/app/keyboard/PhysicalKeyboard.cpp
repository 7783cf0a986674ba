#include "app/keyboard/PhysicalKeyboard.hpp"

#include <optional>
#include <string>

#include <SFML/System/String.hpp>

#include "data/Utf8.hpp"

namespace anabasis {
namespace {

Key keyNamed(const std::string& name) {
  // SFML has one name for both.
  if (name == "KP_Enter") {
    return Key::Enter;
  }
  for (int code = 0; code < Key::KeyCount; ++code) {
    const ControlName* known = nameOf(static_cast<Key>(code));
    if (known != nullptr && known->name == name) {
      return static_cast<Key>(code);
    }
  }
  return Key::Unknown;
}

#if SFML_VERSION_MINOR >= 6

/// What a US keyboard has in each place of its main block.
const std::map<sf::Keyboard::Scancode, Key>& usKeys() {
  static const auto keys = [] {
    using Scan = sf::Keyboard::Scan;
    std::map<sf::Keyboard::Scancode, Key> block{
        {Scan::Num0, Key::Num0},           {Scan::Hyphen, Key::Hyphen},
        {Scan::Equal, Key::Equal},         {Scan::LBracket, Key::LBracket},
        {Scan::RBracket, Key::RBracket},   {Scan::Backslash, Key::Backslash},
        {Scan::Semicolon, Key::Semicolon}, {Scan::Apostrophe, Key::Apostrophe},
        {Scan::Grave, Key::Grave},         {Scan::Comma, Key::Comma},
        {Scan::Period, Key::Period},       {Scan::Slash, Key::Slash}};
    for (int letter = 0; letter < 26; ++letter) {
      block[static_cast<Scan::Scancode>(Scan::A + letter)] = static_cast<Key>(Key::A + letter);
    }
    for (int digit = 0; digit < 9; ++digit) {
      block[static_cast<Scan::Scancode>(Scan::Num1 + digit)] = static_cast<Key>(Key::Num1 + digit);
    }
    return block;
  }();
  return keys;
}

Key keyByScancode(const sf::Event::KeyEvent& key) {
  const auto place = usKeys().find(key.scancode);
  return place != usKeys().end() ? place->second : key.code;
}

/// By the rules of NativeKeyboard::differingCharacters().
KeyboardLayout layoutByScancodes() {
  KeyboardLayout layout;
  for (const auto& [place, key] : usKeys()) {
    const sf::String printed = sf::Keyboard::getDescription(place);
    if (printed.getSize() == 1 && printed[0] <= 0xFF && (key < Key::Num0 || key > Key::Num9)) {
      if (std::string legend = inCapitals(encodeUtf8(printed[0])); legend != nameOf(key)->legend) {
        layout[key] = std::move(legend);
      }
    }
  }
  return layout;
}

#else

Key keyByScancode(const sf::Event::KeyEvent& key) {
  return key.code;
}

KeyboardLayout layoutByScancodes() {
  return {};
}

#endif

}  // namespace

bool PhysicalKeyboard::poll(sf::Event& event) {
  while (const std::optional<NativeKeyboard::KeyEvent> native = native_.poll()) {
    if (native->wasGrabbed || replacesSfml()) {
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

Key PhysicalKeyboard::placeOf(const sf::Event::KeyEvent& key) {
  return keyByScancode(key);
}

KeyboardLayout PhysicalKeyboard::layout() const {
  if (!replacesSfml()) {
    return layoutByScancodes();
  }
  KeyboardLayout layout;
  for (const auto& [name, character] : native_.differingCharacters()) {
    layout[keyNamed(name)] = inCapitals(encodeUtf8(character));
  }
  return layout;
}

}  // namespace anabasis
