#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/Vec2.hpp"

namespace anabasis {

/// Rigs and poses measure in hundredths of a tile at scale 1, with y up and the figure facing
/// right. Their angles are degrees, counter-clockwise.
inline constexpr float rigUnitsPerTile = 100.0F;

struct BonePose {
  /// The offset from the bone's joint, or for a planted bone from the spot where it is planted.
  Vec2 shift;
  float turnDegrees = 0.0F;
  /// Scales the bone's sprite, and not its children.
  float size = 1.0F;
  /// An index into FigureDefinition::sprites.
  std::optional<std::size_t> sprite;
};

/// One entry for each bone of a rig.
using Pose = std::vector<BonePose>;

/// Blends two poses of a bone. The sprite cannot be mixed, and is that of `from` until the fraction
/// reaches 1.
inline BonePose mix(const BonePose& from, const BonePose& to, float fraction) {
  return {lerp(from.shift, to.shift, fraction),
          std::lerp(from.turnDegrees, to.turnDegrees, fraction),
          std::lerp(from.size, to.size, fraction), fraction == 1.0F ? to.sprite : from.sprite};
}

}  // namespace anabasis
