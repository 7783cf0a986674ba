#include "app/input/KeyLatch.hpp"

#include <algorithm>

namespace anabasis {

void KeyLatch::press(Control control, const Bindings& bindings) {
  down_.emplace(control, bindings.buttonsOf(control));
  noteChanges();
}

void KeyLatch::release(Control control) {
  down_.erase(control);
  noteChanges();
}

void KeyLatch::noteChanges() {
  for (std::size_t index = 0; index < waiting_.size(); ++index) {
    const auto button = static_cast<Button>(index);
    int& waiting = waiting_[index];
    const bool held =
        std::ranges::any_of(down_, [&](const auto& down) { return down.second.holds(button); });
    const bool heldAfterWaiting = shown_.holds(button) != (waiting % 2 == 1);
    if (held != heldAfterWaiting) {
      // Taps that piled up in a stall must not keep the controls behind for long.
      constexpr int mostWaiting = 8;
      waiting += waiting < mostWaiting ? 1 : -1;
    }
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
