#pragma once

#include <optional>

#include "ai/navigation/Arc.hpp"
#include "ai/navigation/Mobility.hpp"
#include "core/TileMap.hpp"

namespace anabasis {

/// Finds an arc between two foot points on which the whole body misses rock and spikes.
class ArcPlanner {
 public:
  /// `map` must outlive the planner.
  ArcPlanner(const TileMap& map, const Mobility& mobility) : map_(map), mobility_(mobility) {}

  /// A jump that is no higher than it has to be.
  std::optional<Arc> jump(Vec2 from, Vec2 to) const;
  /// A level step to `brink` and a fall from there. With no step, the body falls through its
  /// platform.
  std::optional<Arc> drop(Vec2 from, Vec2 brink, Vec2 to) const;

  /// No arc covers more ground than this.
  float reach() const;

 private:
  std::optional<Arc> withRise(Vec2 from, Vec2 brink, Vec2 to, float rise) const;
  bool isClear(const Arc& arc) const;
  bool isBlocked(const Box& box) const;
  bool hasPlatformUnder(const Box& body, int level) const;
  float secondsToFall(float height) const { return std::sqrt(2 * height / mobility_.gravity); }

  const TileMap& map_;
  Mobility mobility_;
};

}  // namespace anabasis
