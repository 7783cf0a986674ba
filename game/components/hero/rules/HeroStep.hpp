#pragma once

#include <optional>

#include "core/GameTime.hpp"
#include "core/InputFrame.hpp"
#include "core/TileMap.hpp"

namespace anabasis {

/// The hero's buttons on one tick.
struct HeroInput {
  bool held(Button button) const { return current.holds(button); }
  /// Whether it went down on this tick.
  bool pressed(Button button) const { return held(button) && !previous.holds(button); }
  /// -1, 0 or 1.
  float horizontal() const { return axisOf(current, Button::Left, Button::Right); }
  float vertical() const { return axisOf(current, Button::Down, Button::Up); }

  /// Empty while he has no control.
  InputFrame current;
  InputFrame previous;
  /// False while he is stunned or dead.
  bool hasControl = true;
};

/// What the hero's rules are told of the world on one tick, and what they ask of it in return. The
/// game fills it in from the hero's entity, and the bots from their model.
struct HeroStep {
  struct Cue {
    const char* name = "";
    const char* detail = "";
  };

  Box body() const { return Box::standingAt(foot, size); }
  /// Turns him the way that he is steering, if he is.
  void faceSteering() { facing = facingOf(input.horizontal(), facing); }

  const TileMap& map;
  Ticks now = 0;
  HeroInput input;
  Vec2 foot;
  Vec2 size;
  bool grounded = false;
  /// The floor under him is one that he can drop through.
  bool onOneWayFloor = false;
  /// The upward speed of the floor under him, in tiles a second.
  float floorRise = 0.0F;
  /// How many times he may jump in mid-air.
  int airJumps = 0;
  /// A share of the usual launch speed. The bots try a weaker jump, to be sure of a margin.
  float jumpStrength = 1.0F;
  /// False promises that no rock is within a tick's reach, which saves looking for any.
  bool mayMeetRock = true;
  /// He has wings.
  bool mayGlide = false;
  /// How fast the air around him rises, in tiles a second.
  float updraught = 0.0F;

  /// The rules may turn him.
  Facing facing = Facing::Right;
  /// Set by the rules: how many tiles to shift him sideways before he moves.
  float nudge = 0.0F;
  /// Set by the rules: the sound or effect that the step calls for.
  std::optional<Cue> cue;
};

}  // namespace anabasis
