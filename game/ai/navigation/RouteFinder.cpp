#include "ai/navigation/RouteFinder.hpp"

#include <cmath>
#include <functional>
#include <limits>

namespace anabasis {

RouteFinder::RouteFinder(const NavGraph& graph) : graph_(graph), visits_(graph.nodeCount()) {
  // Room for the worst search: it enters the start's two nodes, and each link's end once.
  open_.reserve(graph.linkCount() + 2);
  visited_.reserve(visits_.size());
  route_.leaps.reserve(visits_.size());
}

const Route* RouteFinder::find(const Foothold& start, const Foothold& goal,
                               const Barriers& barriers, std::size_t mostLeaps) {
  const std::size_t triedBefore = graph_.leapsTried();
  if (start.span == goal.span && !barriers.blockWalk(start.foot, goal.foot)) {
    return routeEndingAt(nullptr, distance(start.foot, goal.foot));
  }
  for (const NodeId node : visited_) {
    visits_[node] = {};
  }
  visited_.clear();
  open_.clear();
  for (const NodeId node : graph_.nodesAround(start)) {
    const Vec2 foot = graph_.footOf(node);
    if (!barriers.blockWalk(start.foot, foot)) {
      reach(node, {distance(start.foot, foot), nullptr}, goal.foot);
    }
  }

  const auto [leftOfGoal, rightOfGoal] = graph_.nodesAround(goal);
  while (!open_.empty()) {
    const auto [estimate, id, cost] = popBest();
    if (cost > visits_[id].cost) {
      continue;  // A cheaper way here has been found since.
    }
    if ((id == leftOfGoal || id == rightOfGoal) &&
        !barriers.blockWalk(graph_.footOf(id), goal.foot)) {
      // The rest is a straight walk, so the estimate is exact.
      return routeEndingAt(visits_[id].cameBy, estimate);
    }
    const bool hasTime = graph_.leapsTried() - triedBefore < mostLeaps;
    for (const Link& link : hasTime ? graph_.linksFrom(id) : graph_.linksFoundFrom(id)) {
      if (cost + link.cost < visits_[link.to].cost && !barriers.block(link)) {
        reach(link.to, {cost + link.cost, &link}, goal.foot);
      }
    }
  }
  return nullptr;
}

void RouteFinder::reach(NodeId node, const Visit& visit, Vec2 goal) {
  if (std::isinf(visits_[node].cost)) {
    visited_.push_back(node);
  }
  visits_[node] = visit;
  open_.push_back({visit.cost + distance(graph_.footOf(node), goal), node, visit.cost});
  std::ranges::push_heap(open_, std::greater{});
}

RouteFinder::Candidate RouteFinder::popBest() {
  std::ranges::pop_heap(open_, std::greater{});
  const Candidate best = open_.back();
  open_.pop_back();
  return best;
}

const Route* RouteFinder::routeEndingAt(const Link* last, float cost) {
  route_.cost = cost;
  route_.leaps.clear();
  for (const Link* link = last; link != nullptr; link = visits_[link->from].cameBy) {
    if (link->kind != LinkKind::Walk) {
      route_.leaps.push_back(link);
    }
  }
  std::ranges::reverse(route_.leaps);
  return &route_;
}

}  // namespace anabasis
