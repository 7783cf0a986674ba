#pragma once

#include "components/hero/HeroDash.hpp"
#include "components/hero/rules/HeroSettings.hpp"
#include "components/hero/rules/JumpArc.hpp"
#include "content/definition/Definition.hpp"

namespace anabasis::routes {

/// The hero's settings, and the bounds on where he can go that follow from them. Its units are
/// tiles and seconds.
struct HeroMoves {
  explicit HeroMoves(const Definition& hero);

  /// How high his feet can get.
  float highest(int airJumps) const { return jump.heldHeight * static_cast<float>(1 + airJumps); }
  /// More than he can cover sideways, without a dash, in a jump that ends `rise` tiles higher.
  float widest(float rise, int airJumps) const;
  /// The same for a jump that ends in a glide, through still air.
  float widestGlide(float rise) const;

  /// What his rules are given. The members after `size` are shorthands for parts of it.
  HeroSettings settings;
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
