#pragma once

#include <array>
#include <map>

#include "app/input/KeyMap.hpp"
#include "core/InputFrame.hpp"

namespace anabasis {

/// Turns presses and releases into one input frame a tick. Every press and every release shows for
/// at least one tick, however quickly the next one followed.
class KeyLatch {
 public:
  /// A control that is already down changes nothing.
  void press(Control control, const Bindings& bindings = {});
  void release(Control control);
  /// Lets go of everything, and forgets what has not been shown yet.
  void clear() { *this = {}; }

  InputFrame nextFrame();

 private:
  void noteChanges();

  /// What each control meant when it went down.
  std::map<Control, InputFrame> down_;
  InputFrame shown_;
  /// For each button, how many presses and releases are waiting for a tick.
  std::array<int, buttonNames.size()> waiting_{};
};

}  // namespace anabasis
