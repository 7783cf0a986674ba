#include "app/input/KeyLatch.hpp"

#include <algorithm>

namespace anabasis {

void KeyLatch::press(Key key) {
  if (const std::optional<Button> button = buttonOf(key); button && down_.insert(key).second) {
    noteChange(*button);
  }
}

void KeyLatch::release(Key key) {
  if (const std::optional<Button> button = buttonOf(key); button && down_.erase(key) > 0) {
    noteChange(*button);
  }
}

void KeyLatch::noteChange(Button button) {
  int& waiting = waiting_[static_cast<std::size_t>(button)];
  const bool held = std::ranges::any_of(down_, [&](Key key) { return buttonOf(key) == button; });
  const bool heldAfterWaiting = shown_.holds(button) != (waiting % 2 == 1);
  if (held != heldAfterWaiting) {
    // Taps that piled up in a stall must not keep the controls behind for long.
    constexpr int mostWaiting = 8;
    waiting += waiting < mostWaiting ? 1 : -1;
  }
}

InputFrame KeyLatch::nextFrame() {
  for (std::size_t index = 0; index < waiting_.size(); ++index) {
    if (waiting_[index] > 0) {
      --waiting_[index];
      const auto button = static_cast<Button>(index);
      shown_.set(button, !shown_.holds(button));
    }
  }
  return shown_;
}

}  // namespace anabasis
