#include "components/hero/rules/HeroMovement.hpp"

#include <algorithm>
#include <cmath>

#include "components/hero/rules/HeroArms.hpp"
#include "components/hero/rules/JumpArc.hpp"

namespace anabasis::hero_rules {
namespace {

/// Where he feels for a ladder while up (1) or down (-1) is held.
Vec2 rungFor(Vec2 foot, float direction) {
  return foot + Vec2{0.0F, direction * 0.1F};
}

/// After a jump off a ladder, a held key must not catch it again at once.
constexpr Ticks regrabDelay = toTicks(0.25F);
/// Long enough for the feet to be well below the platform, too short to reach the next one.
constexpr Ticks dropDuration = 6;
/// In tiles a second: a slower landing makes no dust.
constexpr float hardLanding = 6.0F;
/// In tiles: a released jump still rises this much, so that it does not stop dead.
constexpr float releaseRise = 0.25F;
/// While the hero is stunned, knockback fades at this fraction of his usual braking.
constexpr float stunnedGrip = 0.25F;

void tryDash(HeroState& state, HeroStep& step, const DashSettings& settings) {
  if (!step.input.hasControl) {
    state.dashEndsAt = std::min(state.dashEndsAt, step.now);
  }
  state.dashCharged = state.dashCharged || step.grounded || state.climbing;
  if (step.input.pressed(Button::Dash) && canDash(state, step.now, settings)) {
    step.faceSteering();
    state.dashEndsAt = step.now + settings.duration;
    state.dashCharged = false;
    step.cue = {"dash"};
  }
}

/// Up or down takes hold of a ladder. A dash, a hit or either end lets go.
void tryClimb(HeroState& state, HeroStep& step) {
  constexpr Ticks ticksPerRung = 14;
  const float direction = step.input.vertical();
  if (!step.input.hasControl || state.modeAt(step.now) == HeroMode::Dashing) {
    state.climbing = false;
  } else if (state.climbing) {
    const bool pastTop = step.foot.y >= state.ladder.max.y - 0.01F && direction >= 0;
    const bool pastBottom = step.foot.y <= state.ladder.min.y + 0.01F && direction <= 0;
    state.climbing = !pastTop && !pastBottom;
    if (direction != 0 && step.now % ticksPerRung == 0) {
      step.cue = {"climb"};
    }
  } else if (direction != 0 && step.now - state.letGoAt > regrabDelay) {
    grabLadder(state, step.map, rungFor(step.foot, direction));
  }
}

/// `kind` picks the jump's sound.
void takeOff(HeroState& state, HeroStep& step, const JumpSettings& settings, const char* kind) {
  state.rise = JumpArc{settings}.launchSpeed() * step.jumpStrength;
  state.takeOffY = step.foot.y;
  state.gliding = false;
  state.jumpPressedAt = state.supportedAt = longAgo;
  step.cue = {"jump", kind};
}

/// The sideways shift that lets a rise of `tiles` clear the corner of a ceiling, or 0.
float shiftPastCorner(const HeroStep& step, float tiles, float farthest) {
  constexpr float clearance = 0.01F;
  const Box body = step.body().grown(-clearance);
  const auto isBlocked = [&](float shift) {
    return step.map.touches({body.min + Vec2{shift, 0.1F}, body.max + Vec2{shift, tiles}},
                            Tile::Solid);
  };
  if (!isBlocked(0.0F)) {
    return 0.0F;
  }
  for (const float shift : {std::ceil(body.min.x) - body.min.x + 2 * clearance,
                            std::floor(body.max.x) - body.max.x - 2 * clearance}) {
    if (std::abs(shift) <= farthest + 2 * clearance && !isBlocked(shift)) {
      return shift;
    }
  }
  return 0.0F;
}

/// A held jump key spreads the wings once he is plainly falling, so that it spoils no jump.
void tryGlide(HeroState& state, HeroStep& step) {
  constexpr float plainFall = 4.0F;
  const bool thrustsDown = isThrusting(state, step.now) && state.thrust.aim == ThrustAim::Down;
  const bool was = state.gliding;
  state.gliding = step.mayGlide && !step.grounded && !thrustsDown &&
                  step.input.held(Button::Jump) && (was || state.rise < -plainFall);
  if (state.gliding && !was) {
    state.takeOffY.reset();
    step.cue = {"glide"};
  }
}

/// Returns the mean vertical speed during the tick.
float glide(HeroState& state, const HeroStep& step, const JumpSettings& settings) {
  // In tiles a second, each second. The wings catch him faster than they let him sink.
  constexpr float catching = 60.0F;
  constexpr float sinking = 30.0F;
  const float wanted = step.updraught > 0.0F ? step.updraught : -settings.glideSpeed;
  const float before = state.rise;
  state.rise = approach(before, wanted, (before < wanted ? catching : sinking) * secondsPerTick);
  state.meanRise = (before + state.rise) / 2;
  return state.meanRise;
}

void run(HeroState& state, HeroStep& step, const MotorSettings& settings) {
  if (!isCommitted(state, step.now)) {
    step.faceSteering();
  }
  float topSpeed = settings.speed;
  if (step.grounded) {
    topSpeed *= state.shielding ? settings.whileShielding : 1.0F;
    topSpeed *= isThrusting(state, step.now) ? settings.whileThrusting : 1.0F;
  }
  state.speed = approach(state.speed, step.input.horizontal() * topSpeed,
                         settings.speedStep(step.input.hasControl ? 1.0F : stunnedGrip));
}

}  // namespace

void chooseMode(HeroState& state, HeroStep& step, const HeroMovementSettings& settings) {
  tryDash(state, step, settings.dash);
  tryClimb(state, step);
}

Vec2 chooseVelocity(HeroState& state, HeroStep& step, const HeroMovementSettings& settings) {
  tryJump(state, step, settings.jump);
  switch (state.modeAt(step.now)) {
    case HeroMode::Dashing: {
      // He leaves a dash at a run if he is steering that way, and otherwise stops where it ends.
      const float forwards = sign(step.facing);
      state.speed = step.input.horizontal() == forwards ? forwards * settings.run.speed : 0.0F;
      setRise(state, 0.0F);
      return {forwards * settings.dash.speed(), 0.0F};
    }
    case HeroMode::Climbing:
      state.speed = 0.0F;
      setRise(state, 0.0F);
      return climbVelocity(state, step, settings.climbSpeed);
    case HeroMode::Free:
      break;
  }
  run(state, step, settings.run);
  tryGlide(state, step);
  return {state.speed, state.gliding ? glide(state, step, settings.jump)
                                     : applyGravity(state, step, settings.jump)};
}

void settle(HeroState& state, HeroStep& step, float actualRise) {
  const bool hitCeiling = state.meanRise > 0.5F && actualRise < state.meanRise / 2;
  if (step.grounded && state.rise < -hardLanding) {
    step.cue = {"land"};
  }
  if (hitCeiling || (step.grounded && state.rise <= 0.0F)) {
    setRise(state, 0.0F);
  }
}

void tryJump(HeroState& state, HeroStep& step, const JumpSettings& settings) {
  if (step.grounded || state.climbing) {
    state.supportedAt = step.now;
    state.airJumpsUsed = 0;
  }
  if (step.input.pressed(Button::Jump)) {
    state.jumpPressedAt = step.now;
  }
  if (step.now - state.jumpPressedAt > settings.buffer || !step.input.hasControl ||
      state.modeAt(step.now) == HeroMode::Dashing) {
    return;
  }
  if (step.onOneWayFloor && step.input.held(Button::Down)) {
    state.dropEndsAt = step.now + dropDuration;
    // He must fall faster than a floor that is sinking, or it would catch him again.
    state.rise = std::min(state.rise, step.floorRise);
    state.jumpPressedAt = state.supportedAt = longAgo;
  } else if (canJumpFromFloor(state, step.now, settings)) {
    letGoOfLadder(state, step.now);
    takeOff(state, step, settings, "");
  } else if (state.jumpPressedAt == step.now && state.airJumpsUsed < step.airJumps) {
    ++state.airJumpsUsed;
    takeOff(state, step, settings, "air");
  }
}

float applyGravity(HeroState& state, HeroStep& step, const JumpSettings& settings) {
  const JumpArc arc{settings};
  if (state.takeOffY && !step.input.held(Button::Jump)) {
    const float risen = step.foot.y - *state.takeOffY;
    state.rise =
        std::min(state.rise, arc.speedToRise(std::max(settings.tapHeight - risen, releaseRise)));
    state.takeOffY.reset();
  }
  const float before = state.rise;
  const float gravity = arc.gravity(state.rise, state.takeOffY.has_value());
  state.rise = std::max(state.rise - gravity * secondsPerTick, -settings.fallSpeed);
  state.meanRise = (before + state.rise) / 2;
  if (state.meanRise > 0.0F && step.mayMeetRock) {
    step.nudge = shiftPastCorner(step, state.meanRise * secondsPerTick, settings.cornerSlide);
  }
  return state.meanRise;
}

Vec2 climbVelocity(const HeroState& state, const HeroStep& step, float climbSpeed) {
  const float stride = climbSpeed * secondsPerTick;
  const float y = step.foot.y + step.input.vertical() * stride;
  const Vec2 next{approach(step.foot.x, state.ladder.min.x, stride),
                  std::clamp(y, state.ladder.min.y, state.ladder.max.y)};
  return (next - step.foot) * ticksPerSecond;
}

bool ladderIsInReach(const TileMap& map, Vec2 foot, float direction) {
  return map.at(rungFor(foot, direction)) == Tile::Ladder;
}

void grabLadder(HeroState& state, const TileMap& map, Vec2 rung) {
  if (map.at(rung) != Tile::Ladder) {
    return;
  }
  const int column = TileMap::cellOf(rung.x);
  int bottom = TileMap::cellOf(rung.y);
  int top = bottom;
  while (map.at(column, bottom - 1) == Tile::Ladder) {
    --bottom;
  }
  while (map.at(column, top) == Tile::Ladder) {
    ++top;
  }
  const float x = static_cast<float>(column) + 0.5F;
  state.ladder = {{x, static_cast<float>(bottom)}, {x, static_cast<float>(top)}};
  state.climbing = true;
}

void letGoOfLadder(HeroState& state, Ticks now) {
  if (state.climbing) {
    state.climbing = false;
    state.letGoAt = now;
  }
}

void setRise(HeroState& state, float rise) {
  state.rise = rise;
  state.meanRise = 0.0F;
  state.takeOffY.reset();
  state.gliding = false;
}

void bounce(HeroState& state, const JumpSettings& settings) {
  setRise(state, JumpArc{settings}.speedToRise(settings.bounceHeight));
  state.airJumpsUsed = 0;
  state.dashCharged = true;
}

bool canDash(const HeroState& state, Ticks now, const DashSettings& settings) {
  return state.dashCharged && now >= state.dashEndsAt + settings.cooldown;
}

bool canJumpFromFloor(const HeroState& state, Ticks now, const JumpSettings& settings) {
  return now - state.supportedAt <= settings.coyote;
}

}  // namespace anabasis::hero_rules
