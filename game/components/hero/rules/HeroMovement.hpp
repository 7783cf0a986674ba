#pragma once

// The hero's movement rules. They are pure functions, which both his components and the bots'
// model call, so a move that is added here exists for both.

#include "components/hero/rules/HeroSettings.hpp"
#include "components/hero/rules/HeroState.hpp"
#include "components/hero/rules/HeroStep.hpp"

namespace anabasis::hero_rules {

// A tick is these three calls, in order, with the move through the terrain before the last.

/// Starts and ends dashes and climbs.
void chooseMode(HeroState& state, HeroStep& step, const HeroMovementSettings& settings);
/// Jumps, runs and falls. Returns the velocity for this tick, relative to the floor.
Vec2 chooseVelocity(HeroState& state, HeroStep& step, const HeroMovementSettings& settings);
/// Ends a jump that met a ceiling or a floor. `actualRise` is the upward speed that the terrain
/// left him, and `step.grounded` must be up to date.
void settle(HeroState& state, HeroStep& step, float actualRise);

// The parts of those.

/// Starts a jump, or a drop through a platform, if one is asked for and allowed.
void tryJump(HeroState& state, HeroStep& step, const JumpSettings& settings);
/// Applies a tick of gravity, and returns the mean vertical speed during it.
float applyGravity(HeroState& state, HeroStep& step, const JumpSettings& settings);
/// What takes him along his ladder, and no farther than its ends.
Vec2 climbVelocity(const HeroState& state, const HeroStep& step, float climbSpeed);
/// Starts a climb, if there is a ladder at `rung`.
void grabLadder(HeroState& state, const TileMap& map, Vec2 rung);
/// Whether holding up (1) or down (-1) would take hold of a ladder.
bool ladderIsInReach(const TileMap& map, Vec2 foot, float direction);
void letGoOfLadder(HeroState& state, Ticks now);

// What the world does to him.

/// Ends any jump, and sets the vertical speed.
void setRise(HeroState& state, float rise);
/// Springs him off whatever his down thrust struck.
void bounce(HeroState& state, const JumpSettings& settings);

// Questions.

bool canDash(const HeroState& state, Ticks now, const DashSettings& settings);
/// Whether a jump would count as one from the floor, although he may just have left it.
bool canJumpFromFloor(const HeroState& state, Ticks now, const JumpSettings& settings);
inline bool passesPlatforms(const HeroState& state, Ticks now) {
  return state.climbing || now < state.dropEndsAt;
}
/// The part of his body that spikes and rivers hurt. Spikes fill the lower half of their cell, and
/// a graze at the side is forgiven.
constexpr Box exposedPartOf(const Box& body) {
  constexpr Vec2 forgiven{0.2F, 0.5F};
  return {body.min + forgiven, body.max - forgiven};
}

}  // namespace anabasis::hero_rules
