#pragma once

#include "ai/navigation/NavGraph.hpp"

namespace anabasis {

/// Temporary obstacles, which are not in the navigation graph: a shut gate, say.
class Barriers {
 public:
  /// `graph` must outlive this object.
  explicit Barriers(const NavGraph& graph) : graph_(graph) {}

  void reserve(std::size_t count) { boxes_.reserve(count); }
  void clear() { boxes_.clear(); }
  void add(const Box& box) { boxes_.push_back(box); }

  bool block(const Link& link) const;
  bool blockWalk(Vec2 from, Vec2 to) const;
  /// Moves a foothold that is too near a barrier for the body, keeping it on the same side.
  Foothold beside(Foothold foothold) const;

 private:
  bool overlap(const Box& body) const;

  const NavGraph& graph_;
  std::vector<Box> boxes_;
};

}  // namespace anabasis
