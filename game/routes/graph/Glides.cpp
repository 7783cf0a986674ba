#include "routes/graph/Glides.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {
namespace {

/// In tiles: the deepest glide that is looked for.
constexpr int glideDepth = 14;

/// How much farther a steady wind near `foot` may carry a glide, as a factor.
float tailwindFactor(Vec2 foot, const LevelModel& level) {
  constexpr float near = 20.0F;
  float strongest = 0.0F;
  for (const int number : level.currentsNear.within(Box{foot, foot}.grown(near))) {
    const Current& wind = level.current(number);
    strongest = std::max(
        strongest, wind.isSteady() ? std::abs(wind.settings.flow.x) * wind.settings.inAir : 0.0F);
  }
  return 1.0F + strongest / level.hero.runSpeed;
}

bool isInGlideRange(Vec2 from, Vec2 to, const LevelModel& level) {
  const Vec2 offset = to - from;
  const float reach =
      level.hero.widestGlide(offset.y) * tailwindFactor(from, level) + level.hero.dash.length;
  return offset.y <= level.hero.highest(0) && offset.y >= -glideDepth &&
         std::abs(offset.x) <= reach;
}

bool isAtEndTowards(const Spot& from, float x) {
  return from.support != Support::Air && from.hasEdge(x - from.foot.x);
}

Vec2 topOf(const Current& updraught) {
  return {updraught.box.centre().x, updraught.box.max.y - 0.5F};
}

/// The updraughts that he can jump or glide into from there.
std::vector<const Current*> updraughtsFrom(const Spot& from, const LevelModel& level) {
  std::vector<const Current*> found;
  for (const Current& current : level.currents) {
    const Vec2 foot{current.box.centre().x, std::max(current.box.min.y, from.foot.y - glideDepth)};
    const bool isUnder = std::abs(from.foot.x - foot.x) <= 0.5F && from.support == Support::Ground;
    if (current.isSteady() && current.settings.flow.y > 0.0F &&
        (isUnder || isAtEndTowards(from, foot.x)) && current.box.max.y > foot.y &&
        isInGlideRange(from.foot, foot, level)) {
      found.push_back(&current);
    }
  }
  return found;
}

/// How long after its take-off the leap has him at the top of the updraught, if it ever does.
std::optional<Ticks> timeToTop(HeroModel hero, Leap leap, const Current& updraught) {
  constexpr Ticks longest = 10 * ticksPerSecond;
  const Vec2 top = topOf(updraught);
  const Spot there{.foot = top, .support = Support::Air, .span = {top, top}, .homeX = top.x};
  leap.turnAt = longest;
  Trail trail;
  fly(hero, leap, there, trail);
  const auto arrival = std::ranges::find_if(trail, [&](const Frame& frame) {
    return frame.foot.y >= top.y && std::abs(frame.foot.x - top.x) < updraught.box.size().x / 2;
  });
  return arrival != trail.end() ? std::optional{static_cast<Ticks>(arrival - trail.begin())}
                                : std::nullopt;
}

}  // namespace

std::vector<SpotId> glideAimsFrom(const Spot& from, const LevelModel& level, Spots& spots,
                                  Landings& landings) {
  std::vector<SpotId> aims;
  const auto addAround = [&](Vec2 origin, bool isEitherWay) {
    const auto halfWidth =
        static_cast<int>(level.hero.widestGlide(-glideDepth) * tailwindFactor(origin, level));
    for (const SpotId aim : landings.from(origin, {.depth = glideDepth, .halfWidth = halfWidth})) {
      const Vec2 foot = spots[aim].foot;
      if (spots[aim].first != from.first && (isEitherWay || isAtEndTowards(from, foot.x)) &&
          isInGlideRange(origin, foot, level) && std::ranges::count(aims, aim) == 0) {
        aims.push_back(aim);
      }
    }
  };
  if (isAtEndTowards(from, from.foot.x - 1) || isAtEndTowards(from, from.foot.x + 1)) {
    addAround(from.foot, false);
  }
  for (const Current* updraught : updraughtsFrom(from, level)) {
    addAround(topOf(*updraught), true);
  }
  return aims;
}

std::vector<Leap> glidesBetween(const Spot& from, const Spot& aim, const LevelModel& level) {
  // A glide that starts a little differently must still have reached the top when it turns.
  constexpr Ticks slack = 12;
  const Ticks peak = toTicks(level.hero.jump.secondsToPeak);
  std::vector<Leap> leaps;
  const bool isFar = std::abs(aim.foot.x - from.foot.x) > level.hero.dash.length;
  if (isFar && isAtEndTowards(from, aim.foot.x) && isInGlideRange(from.foot, aim.foot, level)) {
    const Ticks brink = toTicks(0.6F / level.hero.runSpeed);
    leaps = {{.glides = true},
             {.start = Leap::Start::Step, .glides = true},
             {.runUp = brink, .glides = true},
             {.runUp = brink, .dashAt = peak, .glides = true}};
  }
  for (const Current* updraught : updraughtsFrom(from, level)) {
    if (!isInGlideRange(topOf(*updraught), aim.foot, level)) {
      continue;
    }
    const HeroModel hero{.level = &level, .foot = from.foot, .grounded = true, .mayGlide = true};
    Leap ride{.viaX = updraught->box.centre().x, .glides = true};
    if (const std::optional<Ticks> time = timeToTop(hero, ride, *updraught)) {
      ride.turnAt = *time + slack;
      leaps.push_back(ride);
      // A ledge beside the column, under a roof, is entered on the way up.
      const float below = updraught->box.max.y - aim.foot.y - 1.5F;
      if (below > 1.0F) {
        ride.turnAt = *time - toTicks(below / updraught->settings.flow.y);
        leaps.push_back(ride);
      }
    }
  }
  return leaps;
}

}  // namespace anabasis::routes
