#pragma once

#include <array>
#include <utility>

#include "ai/navigation/ArcPlanner.hpp"
#include "ai/navigation/Floors.hpp"

namespace anabasis {

using NodeId = std::size_t;
using SpanId = std::size_t;

enum class LinkKind : std::uint8_t { Walk, Drop, Jump };

/// A way from one node to another, in that direction only.
struct Link {
  LinkKind kind = LinkKind::Walk;
  NodeId from = 0;
  NodeId to = 0;
  /// In tiles: the straight distance, and a little more for leaving the ground.
  float cost = 0.0F;
  /// The trajectory of a drop or a jump. Unused for a walk.
  Arc arc;
};

struct NavNode {
  Vec2 foot;
  std::vector<Link> links;
};

/// Any point of a span, at a node or between two.
struct Foothold {
  SpanId span = 0;
  Vec2 foot;
};

/// Everywhere that one sort of body can go on a map. Each span has a node at both ends and on every
/// tile between. The leaps of an ordinary map are all found when the graph is built. On a vast one,
/// a node's are found when its links are first asked for. References stay valid.
class NavGraph {
 public:
  /// How many leaps are tried in one go. It is more than an ordinary map has.
  static constexpr std::size_t leapsAtATime = 10'000;

  /// `map` must outlive the graph.
  NavGraph(const TileMap& map, const Mobility& mobility);

  const Mobility& mobility() const { return mobility_; }
  const std::vector<Span>& spans() const { return spans_; }
  /// Every node with all its links, which is slow on a vast map. A search uses linksFrom().
  const std::vector<NavNode>& nodes() const;

  std::size_t nodeCount() const { return nodes_.size(); }
  Vec2 footOf(NodeId node) const { return nodes_[node].foot; }
  const std::vector<Link>& linksFrom(NodeId node) const;
  /// The same, but with no work done: a node's leaps may be missing.
  const std::vector<Link>& linksFoundFrom(NodeId node) const { return nodes_[node].links; }
  /// How many links have been found so far.
  std::size_t linkCount() const;
  /// The work done so far: how many leaps have been tested against the terrain.
  std::size_t leapsTried() const { return leapsTried_; }

  /// The span that a body standing at `foot` is on, even if it hangs over the end.
  std::optional<Foothold> footholdAt(Vec2 foot) const;
  /// The nearest place to the floor under `point` where the body can stand, if one is close.
  std::optional<Foothold> footholdNear(Vec2 point) const;
  /// The nodes to the left and right of a foothold. At a node, both are that node.
  std::array<NodeId, 2> nodesAround(const Foothold& foothold) const;

 private:
  void addNodes(const Span& span);
  void addLeaps(NodeId node) const;
  void addLeapsTo(const ArcPlanner& planner, SpanId span, NodeId node, SpanId target) const;
  void addStepOff(const ArcPlanner& planner, NodeId end, Facing outwards, SpanId target) const;
  bool addLeap(LinkKind kind, NodeId from, NodeId to, const std::optional<Arc>& arc) const;

  /// The spans of a level that come within `reach` of `x`: the first, and the one after the last.
  std::pair<SpanId, SpanId> spansNear(int level, float x, float reach) const;
  NodeId nearestNode(SpanId span, float x) const;
  std::optional<Foothold> footholdOn(int level, float x) const;

  const TileMap& map_;
  Mobility mobility_;
  std::vector<Span> spans_;
  mutable std::vector<NavNode> nodes_;
  /// For each node, whether its leaps have been found.
  mutable std::vector<bool> hasLeaps_;
  /// Every node before this one has its leaps.
  mutable NodeId firstUnchecked_ = 0;
  mutable std::size_t leapsTried_ = 0;
  /// The nodes of span n run from entry n up to entry n + 1.
  std::vector<NodeId> firstNodes_{0};
};

}  // namespace anabasis
