#include "bot/route/MoveGraph.hpp"

#include <algorithm>
#include <cmath>

#include "bot/route/Repertoire.hpp"

namespace anabasis::routes {
namespace {

/// Whether he can run from one end of a crumbling deck to the other, and stop, before it goes.
bool holdsForACrossing(const Spot& spot, const Course& course) {
  const HeroMoves& moves = course.hero;
  const auto turning = static_cast<Ticks>(moves.runSpeed / moves.speedStep);
  return toTicks(spot.span.size().x / moves.runSpeed) + turning < course.deck(spot.deck).holds;
}

bool isMidFloor(const Spot& spot) {
  constexpr float nearTheEnd = 2.5F;
  return spot.support == Support::Ground && spot.foot.x - spot.span.min.x > nearTheEnd &&
         spot.span.max.x - spot.foot.x > nearTheEnd;
}

}  // namespace

MoveGraph::MoveGraph(const Course& course)
    : course_(course), spots_(course), landings_(course, spots_), finder_(course, spots_) {}

SpotId MoveGraph::start() {
  HeroModel hero{.course = &course_, .foot = course_.start};
  hero.step({});
  const std::optional<SpotId> floor = spots_.under(hero);
  return floor ? *floor : spots_.addInAir(course_.start);
}

MoveGraph::Exits& MoveGraph::exitsOf(SpotId id) {
  exits_.resize(spots_.count());
  return exits_[static_cast<std::size_t>(id)];
}

const std::vector<Link>& MoveGraph::linksFrom(SpotId from) {
  std::optional<std::vector<Link>>& known = exitsOf(from).plain;
  if (known) {
    return *known;
  }
  std::vector<Link> links;
  addSteps(from, links);
  addClimbs(from, links);
  addLeaps(from, 0, links);
  return known.emplace(std::move(links));
}

const std::vector<Link>& MoveGraph::wingedLinksFrom(SpotId from) {
  std::optional<std::vector<Link>>& known = exitsOf(from).winged;
  if (known) {
    return *known;
  }
  std::vector<Link> links;
  addLeaps(from, 1, links);
  return known.emplace(std::move(links));
}

void MoveGraph::addStep(SpotId from, SpotId to, Link::Kind kind, float ticks,
                        std::vector<Link>& links) {
  constexpr int samples = 4;
  Trail trail;
  for (int sample = 1; sample <= samples; ++sample) {
    const Vec2 foot = lerp(spots_[from].foot, spots_[to].foot, fractionOf(sample, samples));
    if (spots_[from].deck != none && !course_.isClear(foot)) {
      return;
    }
    trail.push_back({.foot = foot});
  }
  links.push_back({.kind = kind,
                   .from = from,
                   .to = to,
                   .cost = ticks,
                   .barriers = barriersAlong(trail, course_)});
}

void MoveGraph::addSteps(SpotId from, std::vector<Link>& links) {
  const Spot& spot = spots_[from];
  const HeroMoves& moves = course_.hero;
  const float speed = spot.support == Support::Rung ? moves.climbSpeed : moves.runSpeed;
  const bool canWalk = spot.support != Support::Crumble || holdsForACrossing(spot, course_);
  const auto isOnFloor = [&spot](SpotId id) { return id >= spot.first && id <= spot.last; };
  for (const int way : {-1, 1}) {
    const SpotId beside = from + way;
    if (canWalk && isOnFloor(beside) && spots_[beside].age == spot.age) {
      const float ticks = distance(spot.foot, spots_[beside].foot) / speed * ticksPerSecond;
      addStep(from, beside, Link::Kind::Along, ticks, links);
    }
    const SpotId nextStop = from + way * spot.perStop;
    if (spot.support == Support::Lift && isOnFloor(nextStop)) {
      const auto ticks = static_cast<float>(std::abs(spots_[nextStop].age - spot.age));
      addStep(from, nextStop, Link::Kind::Along, ticks, links);
    }
  }
}

void MoveGraph::addClimbs(SpotId from, std::vector<Link>& links) {
  const Spot& spot = spots_[from];
  if (spot.support != Support::Ground && spot.support != Support::Rung) {
    return;
  }
  const int x = TileMap::cellOf(spot.foot.x);
  const int y = TileMap::cellOf(spot.foot.y);
  for (const int way : {-1, 1}) {
    const bool onLadder = course_.map.at(x, std::min(y, y + way)) == Tile::Ladder;
    const std::optional<SpotId> to = onLadder ? spots_.inCell(x, y + way) : std::nullopt;
    if (to && spots_[*to].first != spot.first) {
      addStep(from, *to, Link::Kind::Climb, ticksPerSecond / course_.hero.climbSpeed, links);
    }
  }
}

void MoveGraph::addLeaps(SpotId from, int airJumps, std::vector<Link>& links) {
  const Spot& spot = spots_[from];
  const auto isLinked = [&](const Spot& aim) {
    return std::ranges::any_of(linksFrom(from), [&](const Link& link) {
      return spots_[link.to].first == aim.first && spots_[link.to].age == aim.age;
    });
  };
  for (const SpotId aim : landings_.from(spot.foot, {airJumps, isMidFloor(spot)})) {
    // From the middle of a floor he goes nowhere level, unless a lift passes through it.
    const bool isPointless =
        isMidFloor(spot) && spots_[aim].foot.y == spot.foot.y && spots_[aim].deck == none;
    if (spots_[aim].first == spot.first || isPointless || (airJumps > 0 && isLinked(spots_[aim]))) {
      continue;
    }
    const std::vector<Leap> leaps = leapsBetween(spot, spots_[aim], course_, airJumps);
    if (std::optional<Link> link = finder_.find(from, aim, leaps, std::nullopt)) {
      links.push_back(std::move(*link));
    }
  }
}

const Link* MoveGraph::leapThrough(SpotId from, int prize, bool winged) {
  const auto [entry, isNew] = leapsThrough_.try_emplace({from, prize, winged});
  std::optional<Link>& known = entry->second;
  if (isNew) {
    known = findLeapThrough(from, course_.prize(prize).box, winged ? 1 : 0);
  }
  return known ? &*known : nullptr;
}

std::optional<Link> MoveGraph::findLeapThrough(SpotId from, const Box& box, int airJumps) {
  constexpr std::size_t mostAims = 8;
  constexpr std::size_t effortOfTrials = 300;
  HeroModel hero = spots_.heroAt(from, spots_[from].age);
  hero.airJumps = airJumps;
  const std::vector<Leap> leaps = leapsThrough(spots_[from], hero, box);
  otherEffort_ += effortOfTrials;
  if (leaps.empty()) {
    return std::nullopt;
  }
  // He would rather come down where he was, if that will still be there.
  std::vector<SpotId> aims = landings_.from(spots_[from].foot, {.airJumps = airJumps});
  aims.insert(aims.begin(), from);
  std::erase_if(aims, [&](SpotId aim) {
    return spots_[aim].support == Support::Crumble && spots_[aim].deck == spots_[from].deck;
  });
  std::ranges::stable_sort(aims, {}, [&](SpotId aim) {
    const float aside = std::abs(spots_[aim].foot.x - box.centre().x);
    return aim == from ? 0.0F : aside + (spots_[aim].deck != none ? 4.0F : 0.0F);
  });
  aims.resize(std::min(aims.size(), mostAims));
  for (const SpotId aim : aims) {
    if (std::optional<Link> link = finder_.find(from, aim, leaps, box)) {
      return link;
    }
  }
  return std::nullopt;
}

}  // namespace anabasis::routes
