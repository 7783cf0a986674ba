#pragma once

#include "core/InputFrame.hpp"

namespace anabasis::bot {

/// What one part of a bot wants held on this tick.
struct Intent {
  InputFrame input;
  /// It is a step of the PathFollower's, which cannot always be broken off.
  bool followsRoute = false;
};

}  // namespace anabasis::bot
