#pragma once

#include <deque>

#include "ai/navigation/NavGraph.hpp"
#include "ai/navigation/RouteFinder.hpp"

namespace anabasis {

/// The graphs of one map. Each is built when first asked for, and shared by all who move alike.
class NavGraphs {
 public:
  /// `map` must outlive it.
  explicit NavGraphs(const TileMap& map) : map_(map) {}

  /// The graph stays where it is for as long as this object lives.
  const NavGraph& of(const Mobility& mobility) { return finderFor(mobility).graph(); }
  /// So does its finder, whose buffers are as big as the graph, and so are shared too.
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
