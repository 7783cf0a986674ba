#include "app/keyboard/PhysicalKeyboard.hpp"

#ifdef ANABASIS_X11

#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>
#include <map>
#include <set>
#include <string_view>

#include <SFML/System/Utf.hpp>
#include <X11/XKBlib.h>
#include <fmt/format.h>

#include "presentation/ui/text/Wording.hpp"

namespace anabasis {
namespace {

Key keyOfSymbol(KeySym symbol) {
  const char* name = XKeysymToString(symbol);
  for (int code = 0; name != nullptr && code < Key::KeyCount; ++code) {
    const ControlName* known = nameOf(static_cast<Key>(code));
    if (known != nullptr && known->name == name) {
      return static_cast<Key>(code);
    }
  }
  return Key::Unknown;
}

/// What a US keyboard has in each place of its main block, by XKB's name for the place.
std::map<std::string, KeySym> usSymbols() {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> rows{
      {{"AE", "1234567890-="},
       {"AD", "qwertyuiop[]"},
       {"AC", "asdfghjkl;'"},
       {"AB", "zxcvbnm,./"}}};
  std::map<std::string, KeySym> symbols{{"TLDE", '`'}, {"BKSL", '\\'}};
  for (const auto& [row, letters] : rows) {
    for (std::size_t column = 0; column < letters.size(); ++column) {
      symbols[fmt::format("{}{:02}", row, column + 1)] =
          static_cast<unsigned char>(letters[column]);
    }
  }
  return symbols;
}

}  // namespace

struct PhysicalKeyboard::Connection {
  std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
  /// The US symbol of each key of the main block.
  std::map<KeyCode, KeySym> block;
  std::set<KeyCode> down;

  KeySym symbolOf(KeyCode code, int level = 0) const {
    return XkbKeycodeToKeysym(display.get(), code, 0, level);
  }

  Key keyOf(KeyCode code) const {
    if (const auto place = block.find(code); place != block.end()) {
      return keyOfSymbol(place->second);
    }
    // The number pad has its digits on the second level.
    const Key key = keyOfSymbol(symbolOf(code));
    return key != Key::Unknown ? key : keyOfSymbol(symbolOf(code, 1));
  }

  void findBlock() {
    XkbDescPtr keyboard = XkbGetMap(display.get(), 0, XkbUseCoreKbd);
    if (keyboard != nullptr && XkbGetNames(display.get(), XkbKeyNamesMask, keyboard) == Success) {
      const std::map<std::string, KeySym> symbols = usSymbols();
      for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
        const char* name = keyboard->names->keys[code].name;
        if (const auto symbol = symbols.find({name, strnlen(name, XkbKeyNameLength)});
            symbol != symbols.end()) {
          block[static_cast<KeyCode>(code)] = symbol->second;
        }
      }
    }
    XkbFreeKeyboard(keyboard, 0, True);
  }
};

PhysicalKeyboard::PhysicalKeyboard(sf::WindowHandle window)
    : connection_(std::make_unique<Connection>()) {
  Display* display = connection_->display.get();
  if (display == nullptr) {
    connection_.reset();
    return;
  }
  XkbSetDetectableAutoRepeat(display, True, nullptr);
  XSelectInput(display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
  connection_->findBlock();
}

bool PhysicalKeyboard::replacesSfml() const {
  return connection_ && std::ranges::any_of(connection_->block, [this](const auto& place) {
           return connection_->symbolOf(place.first) != place.second;
         });
}

bool PhysicalKeyboard::poll(sf::Event& event) {
  while (connection_ && XPending(connection_->display.get()) > 0) {
    XEvent heard{};
    XNextEvent(connection_->display.get(), &heard);
    if (heard.type == FocusOut) {
      connection_->down.clear();
    } else if (heard.type == MappingNotify) {
      XRefreshKeyboardMapping(&heard.xmapping);
    }
    const auto code = static_cast<KeyCode>(heard.xkey.keycode);
    const bool changed = (heard.type == KeyPress && connection_->down.insert(code).second) ||
                         (heard.type == KeyRelease && connection_->down.erase(code) > 0);
    if (changed && replacesSfml()) {
      const auto held = [&](unsigned mask) { return (heard.xkey.state & mask) != 0; };
      event.type = heard.type == KeyPress ? sf::Event::KeyPressed : sf::Event::KeyReleased;
      // By name, because SFML 2.6 has a scancode after the code.
      event.key = {.code = connection_->keyOf(code),
                   .alt = held(Mod1Mask),
                   .control = held(ControlMask),
                   .shift = held(ShiftMask),
                   .system = held(Mod4Mask)};
      return true;
    }
  }
  return false;
}

KeyboardLayout PhysicalKeyboard::layout() const {
  KeyboardLayout layout;
  if (!connection_) {
    return layout;
  }
  for (const auto& [code, usSymbol] : connection_->block) {
    // These symbols are Latin-1. A keyboard for another script has the US letters printed too.
    const KeySym symbol = connection_->symbolOf(code);
    const bool isDigit = usSymbol >= '0' && usSymbol <= '9';
    if (symbol != usSymbol && symbol > ' ' && symbol <= 0xFF && !isDigit) {
      std::string letter;
      const auto latin1 = static_cast<sf::Uint32>(symbol);
      sf::Utf8::encode(latin1, std::back_inserter(letter));
      layout[keyOfSymbol(usSymbol)] = inCapitals(letter);
    }
  }
  return layout;
}

}  // namespace anabasis

#else

namespace anabasis {

struct PhysicalKeyboard::Connection {};

PhysicalKeyboard::PhysicalKeyboard(sf::WindowHandle /*window*/) {}

bool PhysicalKeyboard::replacesSfml() const {
  return false;
}

bool PhysicalKeyboard::poll(sf::Event& /*event*/) {
  return false;
}

KeyboardLayout PhysicalKeyboard::layout() const {
  return {};
}

}  // namespace anabasis

#endif

anabasis::PhysicalKeyboard::~PhysicalKeyboard() = default;
