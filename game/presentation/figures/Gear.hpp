#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/Name.hpp"
#include "data/Value.hpp"

namespace anabasis {

/// How a set of items changes a figure. Sprites are indices into FigureDefinition::sprites.
struct GearRule {
  std::vector<Name> items;
  /// Sprites that are hidden without the items.
  std::vector<std::size_t> shows;
  /// Each sprite, and the one that is drawn in its place.
  std::vector<std::pair<std::size_t, std::size_t>> swaps;
};

/// Reads a list of rules, and adds to `sprites` those that they swap in. A sprite that the figure
/// never shows is passed over, since a figure that is `like` another may have dropped it.
std::vector<GearRule> readGearRules(const Value& list, std::vector<Value>& sprites);

/// For each of `spriteCount` sprites, what is drawn for it, if anything, when these items are worn.
/// Of two rules that swap a sprite, the later wins.
std::vector<std::optional<std::size_t>> spritesWhenWearing(std::span<const GearRule> rules,
                                                           std::size_t spriteCount,
                                                           std::span<const Name> worn);

}  // namespace anabasis
