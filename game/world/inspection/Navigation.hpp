#pragma once

#include <optional>
#include <vector>

#include "ai/navigation/NavGraph.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis::inspection {

struct LinkShape {
  LinkKind kind = LinkKind::Walk;
  /// The path of the feet, from one node to the other.
  std::vector<Vec2> points;
};

struct GraphShape {
  std::vector<Vec2> nodes;
  /// A walk, which goes both ways, is listed once.
  std::vector<LinkShape> links;
};

/// The part of a creature's navigation graph that starts inside `area`. Each size of body has a
/// graph of its own; if `creature` does not navigate, it is that of the first that does. Empty if
/// none does.
GraphShape navigationGraph(const Simulation& simulation, EntityId creature, const Box& area);

/// Enough points to draw an arc smoothly, both ends included.
std::vector<Vec2> pathOf(const Arc& arc);

}  // namespace anabasis::inspection
