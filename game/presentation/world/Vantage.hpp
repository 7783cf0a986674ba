#pragma once

#include "core/Box.hpp"
#include "presentation/art/Stage.hpp"

namespace anabasis {

/// Where a free camera looks, and how closely.
struct Vantage {
  static constexpr float mostZoom = 4.0F;
  /// Below this zoom a figure would be a pixel or two, and none is drawn.
  static constexpr float leastZoomForFigures = 0.05F;

  Vec2 centre;
  /// 1 is the game's own scale.
  float zoom = 1.0F;

  /// Shows all of a map, and no closer than the game does.
  static Vantage over(const Box& map);

  Box visible() const { return Box::around(centre, halfStageInTiles * (1.0F / zoom)); }
  /// These two keep the centre on `map`, and the zoom to what is of use there.
  Vantage movedBy(Vec2 tiles, const Box& map) const;
  /// `anchor` stays where it is in the picture.
  Vantage zoomedBy(float factor, Vec2 anchor, const Box& map) const;

  bool operator==(const Vantage&) const = default;
};

}  // namespace anabasis
