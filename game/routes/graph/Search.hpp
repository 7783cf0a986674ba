#pragma once

#include <functional>
#include <limits>
#include <map>
#include <tuple>
#include <unordered_map>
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

/// A* from one spot. It goes only as far as each question needs, and keeps its results for the
/// next. A leap is simulated only when it might be the cheapest way to its aim. Once a great many
/// have been, the search grows hasty: it still finds a way if there is one, but perhaps not the
/// cheapest.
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
  std::optional<Approach> approachTo(int prize) {
    return approachTo(graph_->level().prize(prize).box);
  }
  /// A way to make the hero's body overlap the box.
  std::optional<Approach> approachTo(const Box& box);
  /// Every spot that can be reached, cheapest first.
  const std::vector<SpotId>& all();
  /// The cheapest path to a spot, which the search must already have found.
  Path pathTo(SpotId spot) const;
  /// The links that the rules let the hero take from a spot. This tries every leap, which is slow.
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
  /// Something that the search has yet to do at a spot.
  struct Entry {
    enum class Job : std::uint8_t { Settle, ListShallowAims, ListDeepAims, TryLeap };

    /// Ties are broken in full, so the order does not depend on how a library builds its heap.
    bool operator>(const Entry& other) const {
      return std::tie(estimate, job, spot, aim, kind) >
             std::tie(other.estimate, other.job, other.spot, other.aim, other.kind);
    }

    Job job = Job::Settle;
    SpotId spot = none;
    /// The cost of getting to `spot`.
    float cost = 0.0F;
    LeapKind kind = LeapKind::Plain;
    SpotId aim = none;
    /// The least that a route to the goal by way of this job can cost.
    float estimate = 0.0F;
  };

  Mark markOf(SpotId spot) const;
  bool isHasty() const;
  bool mayUse(LeapKind kind) const;
  float estimateOf(const Entry& entry) const;
  void push(Entry entry);
  void aimAt(const std::optional<Box>& goal);
  void reorderFrontier();
  /// Searches on until no spot that passes the test can be cheaper than `best`.
  std::optional<SpotId> improve(std::optional<SpotId> best,
                                const std::function<bool(SpotId)>& test);
  std::optional<SpotId> cheaperOf(std::optional<SpotId> best, SpotId spot) const;
  /// Settles one more spot. False when there is none left with an estimate under `limit`.
  bool settleNext(float limit = std::numeric_limits<float>::max());
  void settle(SpotId spot);
  void listAims(const Entry& entry, MoveGraph::Depth depth);
  bool isWorthTrying(const Entry& leap) const;
  void tryLeap(const Entry& leap);
  void follow(const MoveLink& link);
  float tollOf(const MoveLink& link) const;
  std::optional<Approach> leanTo(const Box& box);
  std::optional<Approach> leapTo(const Box& box, LeapKind kind);

  MoveGraph* graph_;
  SpotId origin_;
  SearchRules rules_;
  std::unordered_map<SpotId, Mark> marks_;
  std::vector<SpotId> settled_;
  /// How many of `settled_` all() has put in order.
  std::size_t sorted_ = 0;
  /// A heap with the lowest estimate on top.
  std::vector<Entry> frontier_;
  /// Where the spots of the latest question lie, if it named any.
  std::optional<Box> goal_;
  int leapsTried_ = 0;
  std::size_t deadline_ = mostEffort;
};

}  // namespace anabasis::routes
