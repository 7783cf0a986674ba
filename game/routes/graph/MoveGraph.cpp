#include "routes/graph/MoveGraph.hpp"

#include <algorithm>
#include <cmath>

#include "routes/graph/Glides.hpp"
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

const std::vector<MoveLink>& MoveGraph::stepsFrom(SpotId from) {
  std::optional<std::vector<MoveLink>>& known = exitsOf(from).steps;
  if (known) {
    return *known;
  }
  std::vector<MoveLink> links;
  addSteps(from, links);
  addClimbs(from, links);
  return known.emplace(std::move(links));
}

const std::vector<SpotId>& MoveGraph::aimsFrom(SpotId from, LeapKind kind, Depth depth) {
  std::optional<std::vector<SpotId>>& known =
      exitsOf(from).aims.at(static_cast<std::size_t>(kind)).at(static_cast<std::size_t>(depth));
  if (known) {
    return *known;
  }
  const Spot& spot = spots_[from];
  if (kind == LeapKind::Glide) {
    return known.emplace(depth == Depth::Shallow ? glideAimsFrom(spot, level_, spots_, landings_)
                                                 : std::vector<SpotId>{});
  }
  Landings::Scope scope{.airJumps = kind == LeapKind::AirJump ? 1 : 0,
                        .closeOnly = isMidFloor(spot)};
  std::vector<SpotId> shallow;
  if (depth == Depth::Shallow) {
    scope.depth = shallowDepth;
  } else {
    shallow = aimsFrom(from, kind, Depth::Shallow);
  }
  std::vector<SpotId> aims = landings_.from(spot.foot, scope);
  std::erase_if(aims, [&](SpotId id) {
    const Spot& aim = spots_[id];
    // From the middle of a floor the hero goes nowhere level, unless a lift passes through it.
    const bool isPointless = scope.closeOnly && aim.foot.y == spot.foot.y && aim.platform == none;
    return aim.first == spot.first || isPointless ||
           !isInLeapRange(spot, aim, level_.hero, scope.airJumps) ||
           std::ranges::find(shallow, id) != shallow.end();
  });
  return known.emplace(aims.begin(), aims.end());
}

const MoveLink* MoveGraph::leapTo(SpotId from, SpotId aim, LeapKind kind) {
  const auto [entry, isNew] = exitsOf(from).leaps.try_emplace({aim, kind});
  std::optional<MoveLink>& known = entry->second;
  if (isNew) {
    const std::vector<Leap> leaps =
        kind == LeapKind::Glide
            ? glidesBetween(spots_[from], spots_[aim], level_)
            : leapsBetween(spots_[from], spots_[aim], level_, kind == LeapKind::AirJump ? 1 : 0);
    known = finder_.find(from, aim, leaps, std::nullopt);
  }
  return known ? &*known : nullptr;
}

bool MoveGraph::isOpenAround(SpotId aim) const {
  // In tiles: how far from its aim a leap may come down.
  constexpr float scatter = 3.0F;
  const Spot& spot = spots_[aim];
  if (spot.support == Support::Lift ||
      (spot.support == Support::Crumble && !holdsForACrossing(spot, level_))) {
    return false;
  }
  return std::ranges::none_of(level_.barriersNear.at(spot.foot), [&](int number) {
    return level_.barrier(number).box.grown(scatter).contains(spot.foot);
  });
}

const std::vector<MoveLink>& MoveGraph::linksFrom(SpotId from) {
  std::optional<std::vector<MoveLink>>& known = exitsOf(from).plain;
  if (known) {
    return *known;
  }
  std::vector<MoveLink> links = stepsFrom(from);
  addLeaps(from, false, links);
  return known.emplace(std::move(links));
}

const std::vector<MoveLink>& MoveGraph::wingedLinksFrom(SpotId from) {
  std::optional<std::vector<MoveLink>>& known = exitsOf(from).winged;
  if (known) {
    return *known;
  }
  std::vector<MoveLink> links;
  addLeaps(from, true, links);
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
  std::vector<int> barriers = barriersAlong(trail, level_);
  // A lift that waits takes him nowhere.
  if (spots_[from].age != spots_[to].age && level_.platform(spots_[to].platform).lock != none) {
    barriers.push_back(level_.platform(spots_[to].platform).lock);
  }
  links.push_back(
      {.kind = kind, .from = from, .to = to, .cost = ticks, .barriers = std::move(barriers)});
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

void MoveGraph::addLeaps(SpotId from, bool winged, std::vector<MoveLink>& links) {
  const auto isLinked = [&](const Spot& aim) {
    return std::ranges::any_of(linksFrom(from), [&](const MoveLink& link) {
      return spots_[link.to].first == aim.first && spots_[link.to].age == aim.age;
    });
  };
  const LeapKind kind = winged ? LeapKind::AirJump : LeapKind::Plain;
  for (const Depth depth : {Depth::Shallow, Depth::Deep}) {
    for (const SpotId aim : aimsFrom(from, kind, depth)) {
      const bool isNeeded = !winged || !isLinked(spots_[aim]);
      if (const MoveLink* link = isNeeded ? leapTo(from, aim, kind) : nullptr) {
        links.push_back(*link);
      }
    }
  }
}

const MoveLink* MoveGraph::leapThrough(SpotId from, const Box& box, LeapKind kind) {
  const std::array corners{box.min.x, box.min.y, box.max.x, box.max.y};
  const auto [entry, isNew] = leapsThrough_.try_emplace({from, corners, kind});
  std::optional<MoveLink>& known = entry->second;
  if (isNew) {
    known = findLeapThrough(from, box, kind);
  }
  return known ? &*known : nullptr;
}

std::optional<MoveLink> MoveGraph::findLeapThrough(SpotId from, const Box& box, LeapKind kind) {
  constexpr std::size_t mostAims = 8;
  constexpr std::size_t effortOfTrials = 300;
  HeroModel hero = spots_.heroAt(from, spots_[from].age);
  hero.airJumps = kind == LeapKind::AirJump ? 1 : 0;
  hero.mayGlide = kind == LeapKind::Glide;
  const std::vector<Leap> leaps = leapsThrough(spots_[from], hero, box);
  otherEffort_ += effortOfTrials;
  if (leaps.empty()) {
    return std::nullopt;
  }
  // The hero prefers to land where he took off, if that floor will still be there.
  std::vector<SpotId> aims = hero.mayGlide
                                 ? aimsFrom(from, kind, Depth::Shallow)
                                 : landings_.from(spots_[from].foot, {.airJumps = hero.airJumps});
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
