#pragma once

#include <chrono>

namespace anabasis {

/// Holds off the screen saver for somebody whom the desktop cannot see, because they use a pad.
class ScreenSaver {
 public:
  /// A desktop that has been idle all along may go dark as soon as it is let go.
  static constexpr std::chrono::minutes heldFor{5};

  ScreenSaver() = default;
  ~ScreenSaver();
  ScreenSaver(const ScreenSaver&) = delete;
  ScreenSaver& operator=(const ScreenSaver&) = delete;

  /// Call it once a frame.
  void update(bool padIsInUse, std::chrono::nanoseconds elapsed);

 private:
  void hold();
  void release();

  std::chrono::nanoseconds left_{0};
  bool isHeld_ = false;
};

}  // namespace anabasis
