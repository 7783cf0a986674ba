#pragma once

#include <optional>

#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// A stretch of play with nothing near the hero to do.
struct Lull {
  Ticks length = 0;
  /// Where he was when it began.
  Vec2 from;
};

/// Finds the dull stretches of a level. A tick is dull if no living creature, hazard, switch,
/// mechanism or unfound secret is near the hero. Loot, signs, lifts and crumbling floors do not
/// count, and nor does a mechanism that is spent.
class LullWatch {
 public:
  /// Call it after every tick. Returns a lull on the tick that ends it.
  std::optional<Lull> observe(const Simulation& simulation);

 private:
  Lull lull_;
};

}  // namespace anabasis
