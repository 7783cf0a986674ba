#pragma once

#include <cstdint>

#include "core/Difficulty.hpp"

namespace anabasis {

/// With the content and the input, these decide everything that happens in a run.
struct RunSettings {
  std::uint64_t seed = 1;
  Difficulty difficulty = Difficulty::Normal;
  /// The hero takes no damage or knockback.
  bool invulnerable = false;
  /// When false, attacks are not rationed.
  bool tokens = true;
  /// When false, the hero's death ends the run.
  bool respawns = false;
};

}  // namespace anabasis
