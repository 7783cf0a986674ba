#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace anabasis {

/// Reads a window's keys by their place on the keyboard, through an X connection of its own. Keys
/// have X's keysym names, such as "w" or "Shift_L". If it cannot connect, it reports nothing,
/// as on a system without X.
class NativeKeyboard {
 public:
  struct KeyEvent {
    bool isPress = false;
    /// In the main block, the name of the key in the same place on a US keyboard.
    std::string name;
    /// The name with Shift held, which is where the number pad has its digits.
    std::string shiftedName;
    bool alt = false;
    bool control = false;
    bool shift = false;
    bool system = false;
    /// A release that went to another program's grab, so that the window will never hear of it.
    bool wasGrabbed = false;
  };

  /// `window` is the system's handle.
  explicit NativeKeyboard(std::uintptr_t window);
  ~NativeKeyboard();
  NativeKeyboard(const NativeKeyboard&) = delete;
  NativeKeyboard& operator=(const NativeKeyboard&) = delete;

  /// Whether any key of the main block types something else than on a US keyboard.
  bool differsFromUsLayout() const;
  /// The Latin-1 character of each key that differs, by the key's name. It leaves out the digits,
  /// and other scripts, whose keyboards have the US letters printed too.
  std::map<std::string, char32_t> differingCharacters() const;
  /// The next press or release, never a repeat.
  std::optional<KeyEvent> poll();

  /// Call it when the window is told that it has lost the focus. False if another program has only
  /// grabbed the keyboard, as a desktop does while Volume Up is held.
  bool confirmsFocusLoss();
  /// True once for each grab that goes on with no key held, as a lock screen's does.
  bool wasTakenOver();

 private:
  struct Connection;

  /// Null if the display cannot be opened.
  std::unique_ptr<Connection> connection_;
};

}  // namespace anabasis
