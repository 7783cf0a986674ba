#pragma once

#include <deque>

#include "ai/navigation/NavGraph.hpp"
#include "ai/navigation/RouteFinder.hpp"

namespace anabasis {

/// The graphs of one map. Each is built when first asked for, and shared by all creatures with the
/// same Mobility.
class NavGraphs {
 public:
  /// `map` must outlive this object.
  explicit NavGraphs(const TileMap& map) : map_(map) {}

  /// The graph for a Mobility. The reference is valid for as long as this object lives.
  const NavGraph& of(const Mobility& mobility) { return finderFor(mobility).graph(); }
  /// The route finder for a Mobility, valid for as long as this object lives. It is shared because
  /// its buffers are as big as the graph.
  RouteFinder& finderFor(const Mobility& mobility) {
    const auto built = std::ranges::find(
        finders_, mobility, [](const RouteFinder& finder) { return finder.graph().mobility(); });
    return built != finders_.end() ? *built
                                   : finders_.emplace_back(graphs_.emplace_back(map_, mobility));
  }

 private:
  const TileMap& map_;
  std::deque<NavGraph> graphs_;
  std::deque<RouteFinder> finders_;
};

}  // namespace anabasis
