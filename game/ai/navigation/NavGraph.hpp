#pragma once

#include <array>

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
/// tile between. It never changes once built.
class NavGraph {
 public:
  /// `map` must outlive the graph.
  NavGraph(const TileMap& map, const Mobility& mobility);

  const Mobility& mobility() const { return mobility_; }
  const std::vector<Span>& spans() const { return spans_; }
  const std::vector<NavNode>& nodes() const { return nodes_; }

  /// The span that a body standing at `foot` is on, even if it hangs over the end.
  std::optional<Foothold> footholdAt(Vec2 foot) const;
  /// The nearest place to the floor under `point` where the body can stand, if one is close.
  std::optional<Foothold> footholdNear(Vec2 point) const;
  /// The nodes to the left and right of a foothold. At a node, both are that node.
  std::array<NodeId, 2> nodesAround(const Foothold& foothold) const;

 private:
  void addNodes(const Span& span);
  void addLeaps(const ArcPlanner& planner, SpanId span, NodeId node);
  void addStepOff(const ArcPlanner& planner, NodeId end, Facing outwards, SpanId target);
  bool addLeap(LinkKind kind, NodeId from, NodeId to, const std::optional<Arc>& arc);

  SpanId firstSpanFrom(int level) const;
  NodeId nearestNode(SpanId span, float x) const;
  std::optional<Foothold> footholdOn(int level, float x) const;

  const TileMap& map_;
  Mobility mobility_;
  std::vector<Span> spans_;
  std::vector<NavNode> nodes_;
  /// The nodes of span n run from entry n up to entry n + 1.
  std::vector<NodeId> firstNodes_{0};
};

}  // namespace anabasis
