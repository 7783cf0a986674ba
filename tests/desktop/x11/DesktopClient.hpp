#pragma once

#include <memory>
#include <string>

#include "platform/display/NativeWindow.hpp"

namespace anabasis {

/// Does to a test's X display what the programs of a desktop would.
class DesktopClient {
 public:
  explicit DesktopClient(const std::string& display);

  /// Makes a part of the screen a monitor.
  void addMonitor(const std::string& name, const DesktopArea& area) const;
  /// Takes a key for itself whichever window has the focus, as a volume control does.
  void grabKey(const std::string& name) const;
  /// Takes the whole keyboard, as a lock screen does, or gives it back.
  void setKeyboardGrabbed(bool grabbed) const;
  void startScreenSaverAfter(int seconds) const;
  bool screenSaverIsOn() const;

 private:
  std::shared_ptr<void> display_;
};

}  // namespace anabasis
