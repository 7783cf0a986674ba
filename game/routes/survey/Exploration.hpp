#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "routes/graph/Search.hpp"

namespace anabasis::routes {

/// Everywhere that the hero can get from the start, with or without the sandals. A shut gate opens
/// once he can reach an encounter or a switch that opens it, and nothing lies beyond an exit.
class Exploration {
 public:
  Exploration(MoveGraph& graph, bool winged) : Exploration(graph, winged, none) {}
  /// The barrier `keptShut` never opens.
  Exploration(MoveGraph& graph, bool winged, int keptShut);
  /// From another spot than the start, with these barriers open already.
  Exploration(MoveGraph& graph, SpotId from, const std::vector<int>& open);

  bool reaches(int prize);
  /// The foot points of the quickest way out. Empty if there is none.
  std::vector<Vec2> routeToExit();
  /// Where he enters each part from which there is no way out. Empty if no exit can be reached.
  std::vector<Vec2> deadEnds();
  bool findsAWayOut() const { return !waysOut_.empty(); }
  /// Where he enters each part from which he cannot get to anything that opens the barrier.
  std::vector<Vec2> placesCutOffFrom(int barrier);
  /// Whether the detour to a prize, from where it leaves the way out, is barred without the gift
  /// that this barrier stands for.
  bool detourNeeds(int prize, int gift);
  Vec2 nearestTo(Vec2 point);
  bool gaveUp() const { return search_.isOutOfTime(); }

 private:
  Exploration(MoveGraph& graph, SpotId from, const SearchRules& rules, int keptShut);

  using SpotSet = std::unordered_set<SpotId>;

  /// A last move, from a spot that he can reach, that takes him into an exit.
  struct WayOut {
    int barrier = none;
    SpotId from = none;
    Vec2 to;
  };

  /// How he can get to each thing that would open the barrier.
  std::vector<Search::Approach> approachesToOpen(int barrier);
  bool isQuickEnough(const Search::Approach& from, int barrier, Ticks holds);
  std::vector<Vec2> placesCutOffFrom(const std::vector<SpotId>& goals);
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
  int keptShut_ = none;
  std::vector<WayOut> waysOut_;
};

}  // namespace anabasis::routes
