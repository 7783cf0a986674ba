#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "routes/graph/Search.hpp"

namespace anabasis::routes {

/// Everywhere that the hero can get from the start, with or without the sandals. A shut gate opens
/// once he can reach an encounter that opens it, and nothing lies beyond an exit.
class Exploration {
 public:
  Exploration(MoveGraph& graph, bool winged);

  bool reaches(int prize);
  /// The foot points of the quickest way out. Empty if there is none.
  std::vector<Vec2> routeToExit();
  /// Where he enters each part from which there is no way out. Empty if no exit can be reached.
  std::vector<Vec2> deadEnds();
  Vec2 nearestTo(Vec2 point);
  bool gaveUp() const { return search_.isOutOfTime(); }

 private:
  using SpotSet = std::unordered_set<SpotId>;

  /// A last move, from a spot that he can reach, that takes him into an exit.
  struct WayOut {
    int barrier = none;
    SpotId from = none;
    Vec2 to;
  };

  /// Searches again if it could open any.
  bool openGates();
  void findWaysOut();
  /// Whether the hero can get out from `entry`, given spots from which he can. It adds `entry` and
  /// others to `free` if so, and all that he can reach from there to `trapped` if not.
  bool findWayOut(SpotId entry, SpotSet& free, SpotSet& trapped);
  bool hasMoveInto(SpotId from, const SpotSet& spots);
  bool hasMoveThroughAnExit(SpotId from);

  MoveGraph& graph_;
  Search search_;
  std::vector<WayOut> waysOut_;
};

}  // namespace anabasis::routes
