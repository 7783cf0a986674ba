// The model's answer to input. It follows HeroDash, HeroClimb, HeroJump and HeroMotor.

#include "routes/model/HeroModel.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {

void HeroModel::step(InputFrame input) {
  heedDash(input);
  heedLadder(input);
  heedJump(input);
  move(velocityFor(input));
  held = input;
  ++now;
  tread();
  harmed = harmed || isInHarm();
}

void HeroModel::heedDash(InputFrame input) {
  dashCharged = dashCharged || isSupported();
  if (input.holds(Button::Dash) && !held.holds(Button::Dash) && canDash()) {
    const float steering = axisOf(input, Button::Left, Button::Right);
    facing = steering != 0 ? steering : facing;
    dashEndsAt = now + level->hero.dash.duration;
    dashCharged = false;
  }
}

void HeroModel::heedLadder(InputFrame input) {
  constexpr Ticks regrabDelay = toTicks(0.25F);
  const float direction = axisOf(input, Button::Down, Button::Up);
  if (isDashing()) {
    climbing = false;
  } else if (climbing) {
    const bool pastTop = foot.y >= ladder.max.y - 0.01F && direction >= 0;
    const bool pastBottom = foot.y <= ladder.min.y + 0.01F && direction <= 0;
    climbing = !pastTop && !pastBottom;
  } else if (direction != 0 && now - letGoAt > regrabDelay) {
    takeHold(foot.y + direction * 0.1F);
  }
}

void HeroModel::takeHold(float y) {
  const TileMap& map = level->map;
  const int column = TileMap::cellOf(foot.x);
  int bottom = TileMap::cellOf(y);
  int top = bottom;
  if (map.at(column, bottom) != Tile::Ladder) {
    return;
  }
  while (map.at(column, bottom - 1) == Tile::Ladder) {
    --bottom;
  }
  while (map.at(column, top) == Tile::Ladder) {
    ++top;
  }
  const float x = static_cast<float>(column) + 0.5F;
  ladder = {{x, static_cast<float>(bottom)}, {x, static_cast<float>(top)}};
  climbing = true;
}

void HeroModel::heedJump(InputFrame input) {
  constexpr Ticks dropDuration = 6;
  constexpr float clumsyLaunch = 0.985F;
  if (isSupported()) {
    supportedAt = now;
    airJumpsUsed = 0;
  }
  if (!input.holds(Button::Jump) || held.holds(Button::Jump) || isDashing()) {
    return;
  }
  const bool onRock = level->map.at(foot - Vec2{0.0F, 0.5F}) == Tile::Solid && platform == none;
  if (grounded && !onRock && input.holds(Button::Down)) {
    dropEndsAt = now + dropDuration;
    supportedAt = longAgo;
    return;
  }
  const bool fromFloor = now - supportedAt <= level->hero.jump.coyote;
  if (fromFloor || airJumpsUsed < airJumps) {
    airJumpsUsed += fromFloor ? 0 : 1;
    letGoAt = climbing ? now : letGoAt;
    climbing = false;
    rise = level->hero.arc.launchSpeed() * (clumsy ? clumsyLaunch : 1.0F);
    takeOffY = foot.y;
    supportedAt = longAgo;
  }
}

Vec2 HeroModel::velocityFor(InputFrame input) {
  const HeroMoves& moves = level->hero;
  const float steering = axisOf(input, Button::Left, Button::Right);
  if (!isDashing() && !climbing) {
    facing = steering != 0 ? steering : facing;
    speed = approach(speed, steering * moves.runSpeed, moves.speedStep);
    return {speed, advanceJump(input.holds(Button::Jump))};
  }
  rise = 0.0F;
  takeOffY.reset();
  if (isDashing()) {
    speed = steering == facing ? facing * moves.runSpeed : 0.0F;
    return {facing * moves.dash.length / toSeconds(moves.dash.duration), 0.0F};
  }
  speed = 0.0F;
  const float stride = moves.climbSpeed * secondsPerTick;
  const float y = foot.y + axisOf(input, Button::Down, Button::Up) * stride;
  const Vec2 next{approach(foot.x, ladder.min.x, stride),
                  std::clamp(y, ladder.min.y, ladder.max.y)};
  return (next - foot) * ticksPerSecond;
}

float HeroModel::advanceJump(bool jumpHeld) {
  constexpr float releaseRise = 0.25F;
  const HeroMoves& moves = level->hero;
  if (takeOffY && !jumpHeld) {
    const float left = moves.jump.tapHeight - (foot.y - *takeOffY);
    rise = std::min(rise, moves.arc.speedToRise(std::max(left, releaseRise)));
    takeOffY.reset();
  }
  const float before = rise;
  const float gravity = moves.arc.gravity(rise, takeOffY.has_value());
  rise = std::max(rise - gravity * secondsPerTick, -moves.jump.fallSpeed);
  const float mean = (before + rise) / 2;
  if (mean > 0.0F && level->mayMeetRock(foot)) {
    slidePastCorner(mean * secondsPerTick);
  }
  return mean;
}

void HeroModel::slidePastCorner(float tiles) {
  constexpr float clearance = 0.01F;
  const Box box = body().grown(-clearance);
  if (TileMap::cellOf(box.max.y) == TileMap::cellOf(box.max.y + tiles)) {
    return;
  }
  const auto isBlocked = [&](float shift) {
    return level->map.touches({box.min + Vec2{shift, 0.1F}, box.max + Vec2{shift, tiles}},
                              Tile::Solid);
  };
  if (!isBlocked(0.0F)) {
    return;
  }
  for (const float shift : {std::ceil(box.min.x) - box.min.x + 2 * clearance,
                            std::floor(box.max.x) - box.max.x - 2 * clearance}) {
    if (std::abs(shift) <= level->hero.jump.cornerSlide + 2 * clearance && !isBlocked(shift)) {
      foot.x += shift;
      return;
    }
  }
}

}  // namespace anabasis::routes
