#pragma once

#include "components/hero/HeroDash.hpp"
#include "components/hero/rules/JumpArc.hpp"
#include "content/definition/Definition.hpp"

namespace anabasis::routes {

/// The figures of the hero's definition that decide where he can go, in tiles and seconds.
struct HeroMoves {
  explicit HeroMoves(const Definition& hero);

  /// How high his feet can get.
  float highest(int airJumps) const { return jump.heldHeight * static_cast<float>(1 + airJumps); }
  /// More than he can cover sideways, without a dash, in a jump that ends `rise` tiles higher.
  float widest(float rise, int airJumps) const;

  Vec2 size;
  float runSpeed;
  /// The change of speed in one tick.
  float speedStep;
  float climbSpeed;
  JumpSettings jump;
  JumpArc arc;
  DashSettings dash;
};

}  // namespace anabasis::routes
