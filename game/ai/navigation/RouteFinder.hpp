#pragma once

#include <limits>
#include <tuple>

#include "ai/navigation/Barriers.hpp"

namespace anabasis {

/// The cheapest way between two footholds: walk to the start of each leap in turn, then to the
/// goal.
struct Route {
  /// The route's length in tiles, with a little extra for each leap.
  float cost = 0.0F;
  /// The drops and jumps, in order.
  std::vector<const Link*> leaps;
};

/// A* over a NavGraph. It keeps its buffers, and with no limit on its work, the same query always
/// gets the same route.
class RouteFinder {
 public:
  /// `graph` must outlive the finder.
  explicit RouteFinder(const NavGraph& graph);

  const NavGraph& graph() const { return graph_; }

  /// The cheapest route, or null if there is none. It is valid until the next call.
  const Route* find(const Foothold& start, const Foothold& goal, const Barriers& barriers) {
    return find(start, goal, barriers, std::numeric_limits<std::size_t>::max());
  }
  /// The same, but once it has made the graph try `mostLeaps` more leaps, it makes do with the
  /// links found so far. So on a vast map it may miss a route, which a later call will find.
  const Route* find(const Foothold& start, const Foothold& goal, const Barriers& barriers,
                    std::size_t mostLeaps);

 private:
  struct Visit {
    float cost = std::numeric_limits<float>::infinity();
    /// The link by which the node was reached. Null where the route starts.
    const Link* cameBy = nullptr;
  };
  struct Candidate {
    /// The cost so far plus the straight line to the goal, which no route can beat.
    float estimate;
    NodeId node;
    float cost;

    /// Ties go by node, so the order does not depend on how a library builds its heap.
    bool operator>(const Candidate& other) const {
      return std::tie(estimate, node, cost) > std::tie(other.estimate, other.node, other.cost);
    }
  };

  void reach(NodeId node, const Visit& visit, Vec2 goal);
  Candidate popBest();
  const Route* routeEndingAt(const Link* last, float cost);

  const NavGraph& graph_;
  std::vector<Visit> visits_;
  /// The nodes to reset before the next search, so that the rest of a big map costs nothing.
  std::vector<NodeId> visited_;
  /// A heap with the lowest estimate on top.
  std::vector<Candidate> open_;
  Route route_;
};

}  // namespace anabasis
