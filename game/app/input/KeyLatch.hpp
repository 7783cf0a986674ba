#pragma once

#include <array>
#include <set>

#include "app/input/KeyMap.hpp"
#include "core/InputFrame.hpp"

namespace anabasis {

/// Turns key events into one input frame a tick. Every press and every release shows for at least
/// one tick, however quickly the next one followed.
class KeyLatch {
 public:
  /// A key that is already down changes nothing.
  void press(Key key);
  void release(Key key);
  /// Lets go of everything, and forgets what has not been shown yet.
  void clear() { *this = {}; }

  InputFrame nextFrame();

 private:
  void noteChange(Button button);

  std::set<Key> down_;
  InputFrame shown_;
  /// For each button, how many presses and releases are waiting for a tick.
  std::array<int, buttonNames.size()> waiting_{};
};

}  // namespace anabasis
