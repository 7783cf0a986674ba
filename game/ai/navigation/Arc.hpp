#pragma once

#include "core/Box.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

/// The path of the feet through a jump or a drop. The graph tests this very path against the
/// terrain, and the creature then follows it tick by tick.
struct Arc {
  Vec2 from;
  /// Where the flight starts: past the ledge when it steps off one, and otherwise `from`.
  Vec2 brink;
  Vec2 to;
  float stepOffSeconds = 0.0F;
  float flightSeconds = 0.0F;
  /// The upward speed at the start of the flight.
  float liftSpeed = 0.0F;
  float gravity = 0.0F;
  /// The part of the flight in which the body moves sideways, so that it can rise beside a wall
  /// first.
  float sidewaysAfter = 0.0F;
  float sidewaysSeconds = 0.0F;

  Ticks duration() const;
  /// The position of the feet at a tick. It is `to` from duration() on.
  Vec2 footAt(Ticks tick) const;
  /// All the room that a body takes up between this tick and the next.
  Box sweepAt(Ticks tick, Vec2 size) const { return sweep(footAt(tick), footAt(tick + 1), size); }

  static Box sweep(Vec2 foot, Vec2 nextFoot, Vec2 size);
};

}  // namespace anabasis
