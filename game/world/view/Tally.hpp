#pragma once

#include "core/GameTime.hpp"

namespace anabasis {

/// What the results tell of a level, or of several.
struct Tally {
  Ticks ticks = 0;
  int deaths = 0;
  int secretsFound = 0;
  int secrets = 0;
  /// All the health that the hero lost.
  int damage = 0;

  /// Each figure stops at the largest int.
  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

}  // namespace anabasis
