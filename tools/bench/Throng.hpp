#pragma once

#include "content/Content.hpp"

namespace anabasis {

enum class Packing : std::uint8_t {
  /// One to every four tiles, on tiers of platforms 36 tiles long.
  Spread,
  /// All on one platform 60 tiles long.
  Crowded
};

const Content& gameContent();

/// A level with equal numbers of every creature that has tasks, a battery or a medikit for every
/// twenty of them, and the hero in the middle.
Level throng(int creatures, Packing packing);

}  // namespace anabasis
