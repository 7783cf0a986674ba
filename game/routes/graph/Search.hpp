#pragma once

#include <functional>
#include <limits>
#include <map>
#include <queue>
#include <vector>

#include "routes/graph/MoveGraph.hpp"

namespace anabasis::routes {

using Path = std::vector<const MoveLink*>;

/// A path's length in tiles, in straight lines from each spot to the next.
float lengthOf(const Path& path, const Spots& spots);

struct SearchRules {
  bool operator==(const SearchRules&) const = default;

  /// For each barrier of the level, whether it may not be crossed.
  std::vector<bool> barred;
  bool winged = false;
  /// Added to the cost of leaving a spot for a floor, which is named by its first spot.
  std::map<std::pair<SpotId, SpotId>, float> tolls;
  /// The platforms that the hero may not land on.
  std::vector<int> spentDecks;
};

/// A few seconds' work, in the units of MoveGraph::effort().
inline constexpr std::size_t mostEffort = 50'000'000;

/// Dijkstra's search from one spot. It goes only as far as each question needs, and keeps its
/// results for the next.
class Search {
 public:
  /// A way to touch a prize: go to the spot, and make the leap if there is one.
  struct Approach {
    SpotId spot = none;
    const MoveLink* leap = nullptr;
    /// How far to one side of the spot the hero must stand.
    float aside = 0.0F;
  };

  Search(MoveGraph& graph, SpotId from, SearchRules rules);

  /// The cheapest spot to reach that passes the test.
  std::optional<SpotId> first(const std::function<bool(SpotId)>& test);
  std::optional<SpotId> firstOf(const std::vector<SpotId>& spots);
  std::optional<Approach> approachTo(int prize);
  /// Every spot that can be reached, cheapest first.
  const std::vector<SpotId>& all();
  /// The cheapest path to a spot, which the search must already have found.
  Path pathTo(SpotId spot) const;
  /// The links that the rules let the hero take from a spot.
  Path linksFrom(SpotId spot);

  bool allows(const MoveLink& link) const;
  /// The search gives up when the graph's effort passes this, which at first is `mostEffort`.
  void setDeadline(std::size_t effort) { deadline_ = effort; }
  bool isOutOfTime() const { return graph_->effort() > deadline_; }
  SpotId origin() const { return origin_; }
  const SearchRules& rules() const { return rules_; }

 private:
  struct Mark {
    float cost = std::numeric_limits<float>::max();
    const MoveLink* via = nullptr;
    bool settled = false;
  };
  using Entry = std::pair<float, SpotId>;

  Mark& markOf(SpotId spot);
  /// Settles the cheapest spot on the frontier. False when there is none left.
  bool settleNext();
  float tollOf(const MoveLink& link) const;
  std::optional<Approach> leanTo(const Box& box);
  std::optional<Approach> leapTo(int prize, bool winged);

  MoveGraph* graph_;
  SpotId origin_;
  SearchRules rules_;
  std::vector<Mark> marks_;
  std::vector<SpotId> settled_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
  std::size_t deadline_ = mostEffort;
};

}  // namespace anabasis::routes
