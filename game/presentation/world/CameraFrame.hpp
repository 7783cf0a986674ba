#pragma once

#include <optional>
#include <span>

#include "core/Box.hpp"

namespace anabasis {

class TerrainShape;

/// What is worth showing round the hero: his room, and the space that is open to him.
struct CameraFrame {
  std::optional<Box> room;
  /// A box round the part of his fair zone that no rock shuts off. Where it is open right to the
  /// zone's edge, the box runs on out of sight.
  Box clearing;

  /// `foes` are the boxes of the living creatures. A drop counts only if it is near the hero, or
  /// one of them is in it.
  static Box clearingAround(Vec2 hero, const TerrainShape& terrain, std::span<const Box> foes);

  /// The nearest centre to `wanted` that keeps the view on the room and off the rock under its
  /// floor, while it shows all the clearing that is in the fair zone.
  Vec2 centreFor(Vec2 wanted, Vec2 hero) const;
};

}  // namespace anabasis
