// On Windows and macOS, SFML 2.6 tells the place of each key, and no grab is taken for a loss of
// focus. So there is nothing to add.

#include "platform/display/NativeKeyboard.hpp"

namespace anabasis {

struct NativeKeyboard::Connection {};

NativeKeyboard::NativeKeyboard(std::uintptr_t /*window*/) {}

NativeKeyboard::~NativeKeyboard() = default;

bool NativeKeyboard::differsFromUsLayout() const {
  return false;
}

std::map<std::string, char32_t> NativeKeyboard::differingCharacters() const {
  return {};
}

std::optional<NativeKeyboard::KeyEvent> NativeKeyboard::poll() {
  return std::nullopt;
}

bool NativeKeyboard::confirmsFocusLoss() {
  return true;
}

bool NativeKeyboard::wasTakenOver() {
  return false;
}

}  // namespace anabasis
