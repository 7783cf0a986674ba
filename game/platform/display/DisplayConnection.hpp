#pragma once

#include <memory>

namespace anabasis {

/// Readies the process for a window. On X11 it proves that one can be opened, since SFML aborts
/// where it cannot. It stays connected, because an X server resets, and turns clients away, when
/// its last client leaves.
class DisplayConnection {
 public:
  /// Throws std::runtime_error, saying what is missing.
  DisplayConnection();

 private:
  std::shared_ptr<void> display_;
};

}  // namespace anabasis
