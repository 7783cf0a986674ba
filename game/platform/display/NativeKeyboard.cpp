#include "platform/display/NativeKeyboard.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <set>
#include <string_view>

#include <X11/XKBlib.h>
#include <fmt/format.h>

namespace anabasis {
namespace {

std::string nameOfSymbol(KeySym symbol) {
  const char* name = XKeysymToString(symbol);
  return name != nullptr ? name : "";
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

struct NativeKeyboard::Connection {
  std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
  /// The US symbol of each key of the main block.
  std::map<KeyCode, KeySym> block;
  std::set<KeyCode> down;

  KeySym symbolOf(KeyCode code, int level = 0) const {
    return XkbKeycodeToKeysym(display.get(), code, 0, level);
  }

  KeyEvent describe(const XKeyEvent& event) const {
    const auto code = static_cast<KeyCode>(event.keycode);
    const auto place = block.find(code);
    const auto held = [&](unsigned mask) { return (event.state & mask) != 0; };
    return {.isPress = event.type == KeyPress,
            .name = nameOfSymbol(place != block.end() ? place->second : symbolOf(code)),
            .shiftedName = nameOfSymbol(symbolOf(code, 1)),
            .alt = held(Mod1Mask),
            .control = held(ControlMask),
            .shift = held(ShiftMask),
            .system = held(Mod4Mask)};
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

NativeKeyboard::NativeKeyboard(std::uintptr_t window)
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

NativeKeyboard::~NativeKeyboard() = default;

bool NativeKeyboard::differsFromUsLayout() const {
  return connection_ && std::ranges::any_of(connection_->block, [this](const auto& place) {
           return connection_->symbolOf(place.first) != place.second;
         });
}

std::optional<NativeKeyboard::KeyEvent> NativeKeyboard::poll() {
  while (connection_ && XPending(connection_->display.get()) > 0) {
    XEvent event{};
    XNextEvent(connection_->display.get(), &event);
    if (event.type == FocusOut) {
      connection_->down.clear();
    } else if (event.type == MappingNotify) {
      XRefreshKeyboardMapping(&event.xmapping);
    }
    const auto code = static_cast<KeyCode>(event.xkey.keycode);
    const bool changed = (event.type == KeyPress && connection_->down.insert(code).second) ||
                         (event.type == KeyRelease && connection_->down.erase(code) > 0);
    if (changed) {
      return connection_->describe(event.xkey);
    }
  }
  return std::nullopt;
}

std::map<std::string, char32_t> NativeKeyboard::differingCharacters() const {
  std::map<std::string, char32_t> characters;
  if (!connection_) {
    return characters;
  }
  for (const auto& [code, usSymbol] : connection_->block) {
    // Up to 0xFF, a keysym is its character's code point.
    const KeySym symbol = connection_->symbolOf(code);
    const bool isDigit = usSymbol >= '0' && usSymbol <= '9';
    if (symbol != usSymbol && symbol > ' ' && symbol <= 0xFF && !isDigit) {
      characters[nameOfSymbol(usSymbol)] = static_cast<char32_t>(symbol);
    }
  }
  return characters;
}

}  // namespace anabasis
