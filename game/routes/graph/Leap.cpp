#include "routes/graph/Leap.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {
namespace {

bool holdsJumpKey(const HeroModel& hero, const Leap& leap, Ticks tick) {
  // In tiles, and in tiles a second.
  constexpr float riseAfterRelease = 0.3F;
  constexpr float pastThePeak = -3.0F;
  if (tick == leap.airJumpAt || (tick == 0 && leap.start == Leap::Start::Jump)) {
    return true;
  }
  if (tick == leap.airJumpAt - 1 || !hero.takeOffY || hero.rise < pastThePeak) {
    return false;
  }
  return hero.foot.y - *hero.takeOffY < leap.height - riseAfterRelease;
}

bool holdsGlide(const HeroModel& hero, const Leap& leap, float x, Ticks tick) {
  // In tiles.
  constexpr float overTheAim = 0.3F;
  // A key that went down on the floor, or just off it, would make a jump of a step.
  const bool isClear = leap.start == Leap::Start::Jump
                           ? tick >= 0
                           : !hero.isSupported() && (hero.gliding || hero.rise < -8.0F);
  return leap.glides && isClear && (tick < leap.turnAt || std::abs(x - hero.foot.x) > overTheAim);
}

InputFrame leapInput(const HeroModel& hero, const Leap& leap, const Spot& aim, Ticks tick) {
  // The hero aims this far ahead of a moving lift.
  constexpr Ticks lead = 5;
  const float x = tick < leap.turnAt ? leap.viaX : aim.xFor(hero, hero.now + lead);
  InputFrame input = steerTo(hero, x);
  if (tick == leap.dashAt) {
    input = {Button::Dash, x < hero.foot.x ? Button::Left : Button::Right};
  }
  input.set(Button::Jump, holdsJumpKey(hero, leap, tick) || holdsGlide(hero, leap, x, tick));
  if (leap.start == Leap::Start::Drop && (tick == 0 || hero.climbing)) {
    input.set(Button::Down, true);
    input.set(Button::Jump, !hero.climbing);
  } else if (aim.support == Support::Rung && !hero.isSupported() && tick >= leap.turnAt) {
    const bool inColumn = std::abs(hero.foot.x - aim.foot.x) < 0.42F;
    input.set(Button::Up, inColumn && (hero.rise <= 0 || hero.foot.y >= aim.foot.y + 1));
  }
  return input;
}

bool hasFallenShort(const HeroModel& hero, const Leap& leap, const Spot& aim, Ticks tick) {
  if (hero.rise >= 0 || tick <= leap.airJumpAt || (leap.glides && tick <= leap.turnAt)) {
    return false;
  }
  const float lift = aim.platform != none ? hero.level->platform(aim.platform).travel.y : 0.0F;
  return hero.foot.y < aim.span.min.y + std::min(lift, 0.0F) - 1;
}

/// Whether the hero, who was in the air at `x` a tick ago, has met a lift so near its corner that
/// the real one might slip past it.
bool hasClippedALift(const HeroModel& hero, float x) {
  // In tiles.
  constexpr float leastOverlap = 0.08F;
  if (hero.platform == none || !hero.level->platform(hero.platform).isLift()) {
    return false;
  }
  const Box& lift = hero.level->platform(hero.platform).box;
  const float middle = lift.centre().x + hero.offsetOf(hero.platform, hero.now - 1).x;
  return std::abs(x - middle) > (lift.size().x + hero.level->hero.size.x) / 2 - leastOverlap;
}

}  // namespace

Leap Leap::after(Ticks ticks) const {
  const auto left = [flown = ticks - runUp](Ticks at) { return at >= flown ? at - flown : never; };
  return {Start::Step, 0, height, left(dashAt), left(airJumpAt), left(turnAt), viaX, glides};
}

void enact(HeroModel& hero, InputFrame input, Trail& trail) {
  hero.step(input);
  trail.push_back({input, hero.foot});
}

InputFrame steerTo(const HeroModel& hero, float x) {
  const HeroMoves& moves = hero.level->hero;
  const float gap = std::abs(x - hero.foot.x);
  const bool left = x < hero.foot.x;
  const float next = std::min((left ? -hero.speed : hero.speed) + moves.speedStep, moves.runSpeed);
  // This tick at that speed, and then the braking.
  const float covered = next * (next / moves.speedStep + 1) / 2 * secondsPerTick;
  if (next > 0 && covered > gap + 0.005F) {
    return {};
  }
  return {left ? Button::Left : Button::Right};
}

bool fly(HeroModel& hero, const Leap& leap, const Spot& aim, Trail& trail) {
  // An updraught can hold a glide up for ever.
  const Ticks longestFlight = (leap.glides ? 14 : 60) * ticksPerSecond;
  constexpr Ticks longestWalk = ticksPerSecond / 2;
  const bool needsAir = leap.start == Leap::Start::Jump || aim.bears(hero);
  bool hasFlown = !hero.isSupported();
  for (Ticks tick = -leap.runUp; tick < longestFlight; ++tick) {
    const InputFrame input = leapInput(hero, leap, aim, tick);
    // A key that is still down cannot be pressed.
    if ((tick == 0 && leap.start != Leap::Start::Step && hero.held.holds(Button::Jump)) ||
        (tick == leap.dashAt && hero.held.holds(Button::Dash))) {
      return false;
    }
    const bool wasInAir = !hero.isSupported();
    const float x = hero.foot.x;
    enact(hero, input, trail);
    if (hero.harmed || hasFallenShort(hero, leap, aim, tick) ||
        (wasInAir && hasClippedALift(hero, x))) {
      return false;
    }
    if (!hero.isSupported()) {
      hasFlown = true;
    } else if (hero.isDashing()) {
      continue;
    } else if (aim.bears(hero) && (hasFlown || !needsAir)) {
      return true;
    } else if (hasFlown || tick > longestWalk) {
      return false;
    }
  }
  return false;
}

bool hasMargin(const HeroModel& hero, const Leap& leap, const Spot& aim, float margin,
               const std::optional<Box>& through) {
  Trail trail;
  trail.reserve(ticksPerSecond);
  for (const float shift : {-margin, margin}) {
    HeroModel clumsy = hero;
    clumsy.clumsy = true;
    if (hero.climbing) {
      clumsy.foot.y += shift * 0.75F;
    } else {
      clumsy.slide(shift);
    }
    trail.clear();
    if (!fly(clumsy, leap, aim, trail) ||
        (through && !touches(trail, 0, through->grown(0.05F), *hero.level))) {
      return false;
    }
  }
  return true;
}

bool touches(const Trail& trail, std::size_t first, const Box& box, const LevelModel& level) {
  return std::any_of(trail.begin() + static_cast<std::ptrdiff_t>(first), trail.end(),
                     [&](const Frame& frame) { return level.bodyAt(frame.foot).overlaps(box); });
}

}  // namespace anabasis::routes
