#include "ai/navigation/NavGraph.hpp"

namespace anabasis {
namespace {

// The extra cost of a leap, in tiles of walking, so that nobody leaps to save a step.
constexpr float jumpEffort = 2.0F;
constexpr float dropEffort = 1.0F;

}  // namespace

NavGraph::NavGraph(const TileMap& map, const Mobility& mobility)
    : map_(map), mobility_(mobility), spans_(findSpans(map, mobility.size)) {
  for (const Span& span : spans_) {
    addNodes(span);
  }
  hasLeaps_.resize(nodes_.size());
  for (NodeId node = 0; node < nodes_.size() && leapsTried_ < leapsAtATime; ++node) {
    addLeaps(node);
  }
}

const std::vector<NavNode>& NavGraph::nodes() const {
  for (; firstUnchecked_ < nodes_.size(); ++firstUnchecked_) {
    addLeaps(firstUnchecked_);
  }
  return nodes_;
}

const std::vector<Link>& NavGraph::linksFrom(NodeId node) const {
  addLeaps(node);
  return nodes_[node].links;
}

std::size_t NavGraph::linkCount() const {
  std::size_t count = 0;
  for (const NavNode& node : nodes_) {
    count += node.links.size();
  }
  return count;
}

void NavGraph::addNodes(const Span& span) {
  nodes_.push_back({span.nearestTo(span.left)});
  // The inner nodes stand on the middles of tiles, so that those of different tiers line up.
  while (nodes_.back().foot.x < span.right) {
    const NodeId last = nodes_.size() - 1;
    const float x = nodes_[last].foot.x;
    const Vec2 foot = span.nearestTo(std::round(x) + 0.5F);
    nodes_[last].links.push_back({LinkKind::Walk, last, last + 1, foot.x - x});
    nodes_.push_back({foot, {{LinkKind::Walk, last + 1, last, foot.x - x}}});
  }
  firstNodes_.push_back(nodes_.size());
}

/// Tries each span in reach, unless that has been done.
void NavGraph::addLeaps(NodeId node) const {
  if (hasLeaps_[node]) {
    return;
  }
  hasLeaps_[node] = true;
  const ArcPlanner planner{map_, mobility_};
  const auto span =
      static_cast<SpanId>(std::ranges::upper_bound(firstNodes_, node) - firstNodes_.begin() - 1);
  const int own = spans_[span].level;
  const int lowest = std::max(own - static_cast<int>(mobility_.dropHeight), 0);
  const int highest = std::min(own + static_cast<int>(mobility_.jumpHeight), map_.height());
  for (int level = lowest; level <= highest; ++level) {
    for (auto [target, end] = spansNear(level, footOf(node).x, planner.reach()); target < end;
         ++target) {
      if (target != span) {
        addLeapsTo(planner, span, node, target);
      }
    }
  }
}

/// Aims at the target's nearest node: the rest are a walk from there.
void NavGraph::addLeapsTo(const ArcPlanner& planner, SpanId span, NodeId node,
                          SpanId target) const {
  const Vec2 from = nodes_[node].foot;
  const NodeId landing = nearestNode(target, from.x);
  const Vec2 to = nodes_[landing].foot;
  if (to.y > from.y) {
    addLeap(LinkKind::Jump, node, landing, planner.jump(from, to));
    return;
  }
  if (to.y < from.y && std::abs(to.x - from.x) <= 1.0F) {
    addLeap(LinkKind::Drop, node, landing, planner.drop(from, from, to));
  }
  if (node == firstNodes_[span]) {
    addStepOff(planner, node, Facing::Left, target);
  }
  if (node + 1 == firstNodes_[span + 1]) {
    addStepOff(planner, node, Facing::Right, target);
  }
}

/// Links the end of a span to one that is no higher: a drop if that is enough, or else a jump.
void NavGraph::addStepOff(const ArcPlanner& planner, NodeId end, Facing outwards,
                          SpanId target) const {
  const Vec2 from = nodes_[end].foot;
  const Vec2 brink = from + Vec2{sign(outwards) * (mobility_.size.x + 2 * Mobility::margin), 0.0F};
  // Of the two nodes under the brink, the outer one keeps the body away from the cliff.
  const auto [left, right] = nodesAround({target, spans_[target].nearestTo(brink.x)});
  const NodeId landing = outwards == Facing::Left ? left : right;
  const Vec2 to = nodes_[landing].foot;
  if (to.y < from.y && addLeap(LinkKind::Drop, end, landing, planner.drop(from, brink, to))) {
    return;
  }
  if (facingOf(to.x - from.x, opposite(outwards)) == outwards) {
    addLeap(LinkKind::Jump, end, landing, planner.jump(from, to));
  }
}

bool NavGraph::addLeap(LinkKind kind, NodeId from, NodeId to, const std::optional<Arc>& arc) const {
  ++leapsTried_;
  if (arc) {
    const float effort = kind == LinkKind::Jump ? jumpEffort : dropEffort;
    nodes_[from].links.push_back({kind, from, to, distance(arc->from, arc->to) + effort, *arc});
  }
  return arc.has_value();
}

std::optional<Foothold> NavGraph::footholdAt(Vec2 foot) const {
  const float level = std::round(foot.y);
  if (std::abs(foot.y - level) > Mobility::margin) {
    return std::nullopt;
  }
  return footholdOn(static_cast<int>(level), foot.x);
}

std::optional<Foothold> NavGraph::footholdNear(Vec2 point) const {
  if (const std::optional<int> floor = floorUnder(map_, point)) {
    for (const int level : {*floor, *floor - 1, *floor + 1}) {
      if (const std::optional<Foothold> foothold = footholdOn(level, point.x)) {
        return foothold;
      }
    }
  }
  return std::nullopt;
}

std::optional<Foothold> NavGraph::footholdOn(int level, float x) const {
  const float halfWidth = mobility_.size.x / 2;
  float nearest = halfWidth + Mobility::margin + std::max(halfWidth, 0.9F);
  std::optional<Foothold> foothold;
  for (auto [span, end] = spansNear(level, x, nearest); span < end; ++span) {
    const Vec2 foot = spans_[span].nearestTo(x);
    if (std::abs(foot.x - x) < nearest) {
      nearest = std::abs(foot.x - x);
      foothold = {span, foot};
    }
  }
  return foothold;
}

std::array<NodeId, 2> NavGraph::nodesAround(const Foothold& foothold) const {
  const auto first = nodes_.begin() + static_cast<std::ptrdiff_t>(firstNodes_[foothold.span]);
  const auto last =
      nodes_.begin() + static_cast<std::ptrdiff_t>(firstNodes_[foothold.span + 1] - 1);
  const auto notLeft = std::partition_point(
      first, last, [&](const NavNode& node) { return node.foot.x < foothold.foot.x; });
  const auto right = static_cast<NodeId>(notLeft - nodes_.begin());
  return {notLeft != first && notLeft->foot.x > foothold.foot.x ? right - 1 : right, right};
}

NodeId NavGraph::nearestNode(SpanId span, float x) const {
  const auto [left, right] = nodesAround({span, spans_[span].nearestTo(x)});
  return x - nodes_[left].foot.x < nodes_[right].foot.x - x ? left : right;
}

std::pair<SpanId, SpanId> NavGraph::spansNear(int level, float x, float reach) const {
  const auto first = std::ranges::partition_point(spans_, [&](const Span& span) {
    return std::pair{span.level, span.right} < std::pair{level, x - reach};
  });
  const auto end = std::ranges::partition_point(spans_, [&](const Span& span) {
    return std::pair{span.level, span.left} <= std::pair{level, x + reach};
  });
  return {static_cast<SpanId>(first - spans_.begin()), static_cast<SpanId>(end - spans_.begin())};
}

}  // namespace anabasis
