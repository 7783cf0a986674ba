#pragma once

#include <deque>

#include "ai/navigation/NavGraph.hpp"

namespace anabasis {

/// The graphs of one map. Each is built when first asked for, and shared by all who move alike.
class NavGraphs {
 public:
  /// `map` must outlive it.
  explicit NavGraphs(const TileMap& map) : map_(map) {}

  /// The graph stays where it is for as long as this object lives.
  const NavGraph& of(const Mobility& mobility) {
    const auto built = std::ranges::find(graphs_, mobility, &NavGraph::mobility);
    return built != graphs_.end() ? *built : graphs_.emplace_back(map_, mobility);
  }

 private:
  const TileMap& map_;
  std::deque<NavGraph> graphs_;
};

}  // namespace anabasis
