#pragma once

#include <chrono>
#include <map>

#include "app/input/InputReader.hpp"

namespace anabasis {

/// Keeps a control that the player is still tapping or holding from play out of the menus that
/// follow, until he has let it rest. Any other control works at once.
class MashGuard {
 public:
  static constexpr std::chrono::milliseconds rest{900};

  /// Call it with every input. False for a press that the screen must not get.
  bool admits(const PlayerInput& input, bool isInPlay);
  void elapse(std::chrono::nanoseconds elapsed);
  void clear() { fromPlay_.clear(); }

 private:
  struct Use {
    bool isDown = true;
    std::chrono::nanoseconds rested{0};
  };

  std::map<Control, Use> fromPlay_;
};

}  // namespace anabasis
