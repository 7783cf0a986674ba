#pragma once

#include <array>
#include <chrono>

namespace anabasis {

/// How fast the workbench's time goes by. It decides when ticks run, never what happens in them.
struct Transport {
  /// Real time is divided by one of these.
  static constexpr std::array slowdowns{1, 2, 4, 10};

  bool paused = false;
  int slowdown = 1;

  std::chrono::nanoseconds gameTimeIn(std::chrono::nanoseconds real) const {
    return paused ? std::chrono::nanoseconds{0} : real / slowdown;
  }
};

}  // namespace anabasis
