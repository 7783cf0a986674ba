#include "platform/display/NativeKeyboard.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <set>
#include <string_view>
#include <utility>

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
  std::deque<KeyEvent> waiting;
  bool isGrabbed = false;
  bool hasLostFocus = false;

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

  void readEvents() {
    while (XPending(display.get()) > 0) {
      XEvent event{};
      XNextEvent(display.get(), &event);
      const auto code = static_cast<KeyCode>(event.xkey.keycode);
      if ((event.type == KeyPress && down.insert(code).second) ||
          (event.type == KeyRelease && down.erase(code) > 0)) {
        waiting.push_back(describe(event.xkey));
      } else if (event.type == FocusIn || event.type == FocusOut) {
        followFocus(event.xfocus);
      } else if (event.type == KeymapNotify) {
        releaseAllBut(event.xkeymap.key_vector);
      } else if (event.type == MappingNotify) {
        XRefreshKeyboardMapping(&event.xmapping);
      }
    }
  }

  void followFocus(const XFocusChangeEvent& event) {
    isGrabbed = event.mode == NotifyGrab;
    // The end of a grab brings a FocusOut too, if the mouse is in the window.
    if (event.type == FocusOut && !isGrabbed && event.mode != NotifyUngrab) {
      hasLostFocus = true;
      down.clear();
    }
  }

  /// `held` has a bit for each key.
  void releaseAllBut(const char* held) {
    for (const KeyCode code : std::set{down}) {
      if ((held[code / 8] & (1 << (code % 8))) == 0) {
        down.erase(code);
        waiting.emplace_back(describe({.type = KeyRelease, .keycode = code})).wasGrabbed = true;
      }
    }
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
  XSelectInput(display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask | KeymapStateMask);
  connection_->findBlock();
}

NativeKeyboard::~NativeKeyboard() = default;

bool NativeKeyboard::differsFromUsLayout() const {
  return connection_ && std::ranges::any_of(connection_->block, [this](const auto& place) {
           return connection_->symbolOf(place.first) != place.second;
         });
}

std::optional<NativeKeyboard::KeyEvent> NativeKeyboard::poll() {
  if (!connection_) {
    return std::nullopt;
  }
  connection_->readEvents();
  if (connection_->waiting.empty()) {
    return std::nullopt;
  }
  KeyEvent event = std::move(connection_->waiting.front());
  connection_->waiting.pop_front();
  return event;
}

bool NativeKeyboard::confirmsFocusLoss() {
  if (!connection_) {
    return true;
  }
  XSync(connection_->display.get(), False);
  connection_->readEvents();
  return std::exchange(connection_->hasLostFocus, false);
}

bool NativeKeyboard::wasTakenOver() {
  if (!connection_ || !connection_->isGrabbed) {
    return false;
  }
  std::array<char, 32> held{};
  XQueryKeymap(connection_->display.get(), held.data());
  // The grab of a single key ends as that key comes up, and by now word of that has come too.
  connection_->readEvents();
  if (!connection_->isGrabbed) {
    return false;
  }
  connection_->releaseAllBut(held.data());
  return held == decltype(held){} && std::exchange(connection_->isGrabbed, false);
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
