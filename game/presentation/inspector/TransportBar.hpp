#pragma once

#include <chrono>

#include "presentation/inspector/Session.hpp"

namespace anabasis::inspector {

/// The overlays' switches; pause, step and slow motion; and the scrubber.
class TransportBar {
 public:
  void draw(const Session& session);

 private:
  void drawScrubber(const Session& session);

  /// When a seek is slow, the picture waits until the drag ends.
  std::chrono::nanoseconds lastSeekTook_{0};
};

}  // namespace anabasis::inspector
