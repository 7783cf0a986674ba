#include "routes/graph/MoveGraph.hpp"

#include <algorithm>
#include <cmath>

#include "routes/graph/LeapCandidates.hpp"

namespace anabasis::routes {
namespace {

/// Whether the hero can run from one end of a crumbling platform to the other, and stop, before it
/// goes.
bool holdsForACrossing(const Spot& spot, const LevelModel& level) {
  const HeroMoves& moves = level.hero;
  const auto turning = static_cast<Ticks>(moves.runSpeed / moves.speedStep);
  return toTicks(spot.span.size().x / moves.runSpeed) + turning <
         level.platform(spot.platform).holds;
}

bool isMidFloor(const Spot& spot) {
  constexpr float nearTheEnd = 2.5F;
  return spot.support == Support::Ground && spot.foot.x - spot.span.min.x > nearTheEnd &&
         spot.span.max.x - spot.foot.x > nearTheEnd;
}

}  // namespace

MoveGraph::MoveGraph(const LevelModel& level)
    : level_(level), spots_(level), landings_(level, spots_), finder_(level, spots_) {}

SpotId MoveGraph::start() {
  HeroModel hero{.level = &level_, .foot = level_.start};
  hero.step({});
  const std::optional<SpotId> floor = spots_.under(hero);
  return floor ? *floor : spots_.addInAir(level_.start);
}

MoveGraph::Exits& MoveGraph::exitsOf(SpotId id) {
  exits_.resize(spots_.count());
  return exits_[static_cast<std::size_t>(id)];
}

const std::vector<MoveLink>& MoveGraph::linksFrom(SpotId from) {
  std::optional<std::vector<MoveLink>>& known = exitsOf(from).plain;
  if (known) {
    return *known;
  }
  std::vector<MoveLink> links;
  addSteps(from, links);
  addClimbs(from, links);
  addLeaps(from, 0, links);
  return known.emplace(std::move(links));
}

const std::vector<MoveLink>& MoveGraph::wingedLinksFrom(SpotId from) {
  std::optional<std::vector<MoveLink>>& known = exitsOf(from).winged;
  if (known) {
    return *known;
  }
  std::vector<MoveLink> links;
  addLeaps(from, 1, links);
  return known.emplace(std::move(links));
}

void MoveGraph::addStep(SpotId from, SpotId to, MoveLink::Kind kind, float ticks,
                        std::vector<MoveLink>& links) {
  constexpr int samples = 4;
  Trail trail;
  for (int sample = 1; sample <= samples; ++sample) {
    const Vec2 foot = lerp(spots_[from].foot, spots_[to].foot, fractionOf(sample, samples));
    if (spots_[from].platform != none && !level_.isClear(foot)) {
      return;
    }
    trail.push_back({.foot = foot});
  }
  links.push_back({.kind = kind,
                   .from = from,
                   .to = to,
                   .cost = ticks,
                   .barriers = barriersAlong(trail, level_)});
}

void MoveGraph::addSteps(SpotId from, std::vector<MoveLink>& links) {
  const Spot& spot = spots_[from];
  const HeroMoves& moves = level_.hero;
  const float speed = spot.support == Support::Rung ? moves.climbSpeed : moves.runSpeed;
  const bool canWalk = spot.support != Support::Crumble || holdsForACrossing(spot, level_);
  const auto isOnFloor = [&spot](SpotId id) { return id >= spot.first && id <= spot.last; };
  for (const int way : {-1, 1}) {
    const SpotId beside = from + way;
    if (canWalk && isOnFloor(beside) && spots_[beside].age == spot.age) {
      const float ticks = distance(spot.foot, spots_[beside].foot) / speed * ticksPerSecond;
      addStep(from, beside, MoveLink::Kind::Along, ticks, links);
    }
    const SpotId nextStop = from + way * spot.perStop;
    if (spot.support == Support::Lift && isOnFloor(nextStop)) {
      const auto ticks = static_cast<float>(std::abs(spots_[nextStop].age - spot.age));
      addStep(from, nextStop, MoveLink::Kind::Along, ticks, links);
    }
  }
}

void MoveGraph::addClimbs(SpotId from, std::vector<MoveLink>& links) {
  const Spot& spot = spots_[from];
  if (spot.support != Support::Ground && spot.support != Support::Rung) {
    return;
  }
  const int x = TileMap::cellOf(spot.foot.x);
  const int y = TileMap::cellOf(spot.foot.y);
  for (const int way : {-1, 1}) {
    const bool onLadder = level_.map.at(x, std::min(y, y + way)) == Tile::Ladder;
    const std::optional<SpotId> to = onLadder ? spots_.inCell(x, y + way) : std::nullopt;
    if (to && spots_[*to].first != spot.first) {
      addStep(from, *to, MoveLink::Kind::Climb, ticksPerSecond / level_.hero.climbSpeed, links);
    }
  }
}

void MoveGraph::addLeaps(SpotId from, int airJumps, std::vector<MoveLink>& links) {
  const Spot& spot = spots_[from];
  const auto isLinked = [&](const Spot& aim) {
    return std::ranges::any_of(linksFrom(from), [&](const MoveLink& link) {
      return spots_[link.to].first == aim.first && spots_[link.to].age == aim.age;
    });
  };
  for (const SpotId aim : landings_.from(spot.foot, {airJumps, isMidFloor(spot)})) {
    // From the middle of a floor the hero goes nowhere level, unless a lift passes through it.
    const bool isPointless =
        isMidFloor(spot) && spots_[aim].foot.y == spot.foot.y && spots_[aim].platform == none;
    if (spots_[aim].first == spot.first || isPointless || (airJumps > 0 && isLinked(spots_[aim]))) {
      continue;
    }
    const std::vector<Leap> leaps = leapsBetween(spot, spots_[aim], level_, airJumps);
    if (std::optional<MoveLink> link = finder_.find(from, aim, leaps, std::nullopt)) {
      links.push_back(std::move(*link));
    }
  }
}

const MoveLink* MoveGraph::leapThrough(SpotId from, int prize, bool winged) {
  const auto [entry, isNew] = leapsThrough_.try_emplace({from, prize, winged});
  std::optional<MoveLink>& known = entry->second;
  if (isNew) {
    known = findLeapThrough(from, level_.prize(prize).box, winged ? 1 : 0);
  }
  return known ? &*known : nullptr;
}

std::optional<MoveLink> MoveGraph::findLeapThrough(SpotId from, const Box& box, int airJumps) {
  constexpr std::size_t mostAims = 8;
  constexpr std::size_t effortOfTrials = 300;
  HeroModel hero = spots_.heroAt(from, spots_[from].age);
  hero.airJumps = airJumps;
  const std::vector<Leap> leaps = leapsThrough(spots_[from], hero, box);
  otherEffort_ += effortOfTrials;
  if (leaps.empty()) {
    return std::nullopt;
  }
  // The hero prefers to land where he took off, if that floor will still be there.
  std::vector<SpotId> aims = landings_.from(spots_[from].foot, {.airJumps = airJumps});
  aims.insert(aims.begin(), from);
  std::erase_if(aims, [&](SpotId aim) {
    return spots_[aim].support == Support::Crumble && spots_[aim].platform == spots_[from].platform;
  });
  std::ranges::stable_sort(aims, {}, [&](SpotId aim) {
    const float aside = std::abs(spots_[aim].foot.x - box.centre().x);
    return aim == from ? 0.0F : aside + (spots_[aim].platform != none ? 4.0F : 0.0F);
  });
  aims.resize(std::min(aims.size(), mostAims));
  for (const SpotId aim : aims) {
    if (std::optional<MoveLink> link = finder_.find(from, aim, leaps, box)) {
      return link;
    }
  }
  return std::nullopt;
}

}  // namespace anabasis::routes
