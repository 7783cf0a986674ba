#include "routes/graph/LeapFinder.hpp"

#include <algorithm>

namespace anabasis::routes {
namespace {

/// In tiles: how far to either side of a spot a leap from it must still work.
constexpr float linkMargin = 0.12F;
/// About how long a leap takes.
constexpr Ticks usualFlight = 32;

/// The extra cost of a leap, so that routes prefer what looks plain and is safe.
float surchargeOf(const Leap& leap, const Spot& aim) {
  return 3.0F + (leap.dashAt != Leap::never ? 30.0F : 0.0F) +
         (leap.turnAt != Leap::never ? 10.0F : 0.0F) +
         (leap.airJumpAt != Leap::never ? 10.0F : 0.0F) + (leap.runUp > 0 ? 8.0F : 0.0F) +
         (leap.glides ? 10.0F : 0.0F) + (aim.support == Support::Crumble ? 10.0F : 0.0F);
}

/// Adds the barriers that stand for what a leap needs: wings, and lifts and updraughts that wait.
void addLocks(const Leap& leap, const Spot& to, const Trail& trail, const LevelModel& level,
              std::vector<int>& barriers) {
  if (to.platform != none && level.platform(to.platform).lock != none) {
    barriers.push_back(level.platform(to.platform).lock);
  }
  if (!leap.glides) {
    return;
  }
  barriers.push_back(level.barrierOf(&Abilities::glides));
  for (const Current& current : level.currents) {
    if (current.lock != none && touches(trail, 0, current.box, level)) {
      barriers.push_back(current.lock);
    }
  }
}

bool isAtAnEnd(const Spot& spot, const MovingPlatform& lift) {
  return spot.age % (lift.rest + lift.trip) <= std::max(lift.rest, 1);
}

/// The times, in one period, at which a lift is at that spot's stop.
std::vector<Ticks> passingsOf(const Spot& spot, const MovingPlatform& lift) {
  if (isAtAnEnd(spot, lift)) {
    return {spot.age, spot.age + lift.rest / 2, spot.age - lift.rest / 2};
  }
  return {spot.age, lift.period() + lift.rest + 2 - spot.age};
}

}  // namespace

std::vector<int> barriersAlong(const Trail& trail, const LevelModel& level) {
  std::vector<int> crossed;
  for (const Frame& frame : trail) {
    for (const int number : level.barriersNear.at(frame.foot)) {
      if (level.barrier(number).box.overlaps(level.bodyAt(frame.foot).grown(-0.01F)) &&
          std::ranges::find(crossed, number) == crossed.end()) {
        crossed.push_back(number);
      }
    }
  }
  return crossed;
}

LeapFinder::Chances LeapFinder::chancesOf(const Spot& from, const Spot& aim) const {
  // Two lifts that meet more rarely than this are not counted on.
  constexpr Ticks horizon = 60 * ticksPerSecond;
  constexpr std::size_t mostTries = 4;
  constexpr float midwayCharge = 45.0F;
  const bool leavesLift = from.support == Support::Lift;
  const bool boardsLift = aim.support == Support::Lift && aim.platform != from.platform;
  if (!leavesLift && !boardsLift) {
    return {.ages = {0}};
  }
  const Spot& moving = leavesLift ? from : aim;
  const MovingPlatform& lift = level_.platform(moving.platform);
  Chances chances{passingsOf(moving, lift), isAtAnEnd(moving, lift) ? 0.0F : midwayCharge};
  if (!leavesLift) {
    for (Ticks& age : chances.ages) {
      age += lift.period() - usualFlight;
    }
    chances.wait += static_cast<float>(lift.period()) / 2;
  } else if (boardsLift) {
    const Vec2 stop = aim.foot - Vec2{aim.homeX, aim.span.min.y};
    std::vector<Ticks> meetings;
    for (Ticks cycle = 0; cycle < horizon; cycle += lift.period()) {
      for (const Ticks age : chances.ages) {
        if (distance(level_.platform(aim.platform).offsetAt(cycle + age + usualFlight), stop) <
            1.2F) {
          meetings.push_back(cycle + age);
        }
      }
    }
    chances.wait += static_cast<float>(horizon) / static_cast<float>(meetings.size() + 1);
    meetings.resize(std::min(meetings.size(), mostTries));
    chances.ages = std::move(meetings);
  }
  return chances;
}

std::optional<MoveLink> LeapFinder::find(SpotId from, SpotId aim, const std::vector<Leap>& leaps,
                                         const std::optional<Box>& through) {
  if (leaps.empty()) {
    return std::nullopt;
  }
  const Chances chances = chancesOf(spots_[from], spots_[aim]);
  for (const Leap& leap : leaps) {
    for (const Ticks age : chances.ages) {
      if (std::optional<MoveLink> link = attempt(from, aim, leap, age, through)) {
        link->cost += chances.wait;
        return link;
      }
    }
  }
  return std::nullopt;
}

std::optional<MoveLink> LeapFinder::attempt(SpotId from, SpotId aim, const Leap& leap, Ticks age,
                                            const std::optional<Box>& through) {
  HeroModel start = spots_.heroAt(from, age);
  start.airJumps = leap.airJumpAt != Leap::never ? 1 : 0;
  start.mayGlide = leap.glides;
  HeroModel hero = start;
  trail_.clear();
  const bool landed = fly(hero, leap, spots_[aim], trail_);
  effort_ += trail_.size() * (landed ? 3 : 1);
  if (!landed || (through && !touches(trail_, 0, *through, level_)) ||
      !hasMargin(start, leap, spots_[aim], linkMargin, through)) {
    return std::nullopt;
  }
  // An intricate leap can work from three starts by luck, so it is tried from two more.
  if ((through || leap.airJumpAt != Leap::never) &&
      !hasMargin(start, leap, spots_[aim], linkMargin / 3, through)) {
    return std::nullopt;
  }
  const SpotId to = spots_.under(hero).value_or(aim);
  trail_.push_back({.foot = spots_[to].foot});
  std::vector<int> barriers = barriersAlong(trail_, level_);
  addLocks(leap, spots_[to], trail_, level_, barriers);
  return MoveLink{.kind = MoveLink::Kind::Leap,
                  .from = from,
                  .to = to,
                  .cost = static_cast<float>(trail_.size()) + surchargeOf(leap, spots_[aim]),
                  .barriers = std::move(barriers),
                  .aim = aim,
                  .leap = leap};
}

}  // namespace anabasis::routes
