#include "routes/following/RoutePlanner.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {
namespace {

Path pathOf(const Search& search, const Search::Approach& approach) {
  Path path = search.pathTo(approach.spot);
  if (approach.leap != nullptr) {
    path.push_back(approach.leap);
  }
  return path;
}

}  // namespace

int RoutePlanner::prizeAt(Vec2 goal) const {
  const std::vector<Prize>& prizes = graph_.level().prizes;
  const auto found = std::ranges::find_if(prizes, [goal](const Prize& prize) {
    return std::abs(goal.x - prize.foot.x) < 0.01F &&
           (std::abs(goal.y - prize.foot.y) < 0.01F || distance(goal, prize.box.centre()) < 0.01F);
  });
  return found != prizes.end() ? static_cast<int>(found - prizes.begin()) : none;
}

Search& RoutePlanner::searchFrom(SpotId from, Gates gates, int prize, std::vector<int> spentDecks) {
  constexpr std::size_t remembered = 4;
  const LevelModel& level = graph_.level();
  SearchRules rules{.winged = winged_, .tolls = tolls_, .spentDecks = std::move(spentDecks)};
  for (int number = 0; number < static_cast<int>(level.barriers.size()); ++number) {
    const Barrier& barrier = level.barrier(number);
    const FixtureTracker::SeenGate& seen = fixtures_.gate(number);
    const bool counts = !barrier.canOpen() || gates == Gates::AsLastSeen ||
                        (gates == Gates::OpenUnlessInView && seen.inView);
    const bool isGoal = prize != none && level.prize(prize).barrier == number;
    rules.barred.push_back(barrier.isExit ? !isGoal : seen.shut && counts);
  }
  const auto known = std::ranges::find_if(searches_, [&](const Search& search) {
    return search.origin() == from && search.rules() == rules;
  });
  Search& search =
      known != searches_.end() ? *known : searches_.emplace_front(graph_, from, std::move(rules));
  search.setDeadline(graph_.effort() + mostEffort);
  if (searches_.size() > remembered) {
    searches_.pop_back();
  }
  return search;
}

std::optional<SpotId> RoutePlanner::originOf(const HeroModel& hero) {
  Spots& spots = graph_.spots();
  const std::optional<SpotId> under = spots.under(hero);
  if (!under || spots[*under].support != Support::Ground) {
    return under;
  }
  const LevelModel& level = graph_.level();
  for (const int number : level.barriersNear.at(hero.foot)) {
    const Barrier& barrier = level.barrier(number);
    if ((barrier.isExit || fixtures_.gate(number).shut) &&
        barrier.box.overlaps(level.bodyAt(spots[*under].foot))) {
      const int away = hero.foot.x < barrier.box.centre().x ? -1 : 1;
      return std::clamp(*under + away, spots[*under].first, spots[*under].last);
    }
  }
  return under;
}

std::optional<SpotId> RoutePlanner::spotFor(Vec2 point) {
  constexpr Vec2 below{1.0F, 7.0F};
  constexpr Vec2 above{1.0F, 0.6F};
  constexpr Vec2 ankle{0.0F, 0.1F};
  Spots& spots = graph_.spots();
  std::optional<SpotId> best;
  const auto rank = [&](SpotId spot) {
    return distance(spots[spot].foot, point) + (spots[spot].support == Support::Lift ? 1.0F : 0.0F);
  };
  for (const SpotId spot : spots.within({point - below, point + above})) {
    const Box between = Box::spanning(spots[spot].foot + ankle, point + ankle);
    if ((!best || rank(spot) < rank(*best)) && !graph_.level().map.touches(between, Tile::Solid)) {
      best = spot;
    }
  }
  return best;
}

std::optional<Search::Approach> RoutePlanner::approach(Search& search, Vec2 goal, int prize) {
  if (prize != none) {
    return search.approachTo(prize);
  }
  const std::optional<SpotId> spot = spotFor(goal);
  if (spot && search.firstOf({*spot})) {
    return Search::Approach{*spot};
  }
  return std::nullopt;
}

SpotId RoutePlanner::nearestRest(Search& search, Vec2 goal) {
  const Spots& spots = graph_.spots();
  SpotId nearest = search.origin();
  float least = std::numeric_limits<float>::max();
  for (const SpotId spot : search.all()) {
    const float away = distance(spots[spot].foot, goal);
    if (away < least && spots[spot].support != Support::Lift && spots.isRestful(spot)) {
      least = away;
      nearest = spot;
    }
  }
  return nearest;
}

std::optional<float> RoutePlanner::lengthOfRoute(SpotId from, Vec2 goal) {
  const int prize = prizeAt(goal);
  Search& search = searchFrom(from, Gates::OpenUnlessInView, prize);
  const std::optional<Search::Approach> way = approach(search, goal, prize);
  if (!way) {
    return std::nullopt;
  }
  return lengthOf(search.pathTo(way->spot), graph_.spots()) +
         distance(graph_.spots()[way->spot].foot, goal);
}

Itinerary RoutePlanner::plan(SpotId from, Vec2 goal) {
  const int prize = prizeAt(goal);
  for (const Gates gates : {Gates::AsLastSeen, Gates::OpenIfTheyCan}) {
    Search& search = searchFrom(from, gates, prize);
    const std::optional<Search::Approach> way = approach(search, goal, prize);
    if (!way || (prize == none && !graph_.spots().isRestful(way->spot))) {
      continue;
    }
    const bool isWorthAGate = prize != none && graph_.level().prize(prize).isWorthAGate;
    if (!opensGates_ || !isWorthAGate || gates == Gates::AsLastSeen) {
      return itineraryFor(search, *way, goal, prize);
    }
    const Path path = pathOf(search, *way);
    Itinerary toTheGate = itineraryFor(search, *way, goal, prize);
    return planForOpener(from, path).value_or(std::move(toTheGate));
  }
  Search& search = searchFrom(from, Gates::AsLastSeen, none);
  return itineraryFor(search, {nearestRest(search, goal)}, goal, none);
}

void RoutePlanner::addShutGates(const Path& path, std::vector<int>& gates) const {
  for (const MoveLink* link : path) {
    for (const int gate : link->barriers) {
      if (fixtures_.gate(gate).shut && std::ranges::count(gates, gate) == 0) {
        gates.push_back(gate);
      }
    }
  }
}

std::optional<Itinerary> RoutePlanner::planForOpener(SpotId from, const Path& path) {
  const LevelModel& level = graph_.level();
  std::vector<int> needed;
  addShutGates(path, needed);
  // Mostly the first gate's own switch is in reach.
  if (!needed.empty() && !level.barrier(needed.front()).switches.empty()) {
    if (std::optional<Itinerary> itinerary = planForNearestOpener(from, {needed.front()})) {
      return itinerary;
    }
  }
  // The list grows as it is read: an opener may lie behind gates too.
  for (std::size_t next = 0; next != needed.size(); ++next) {
    for (const Trigger& trigger : level.triggersOf(needed[next])) {
      Search& search = searchFrom(from, Gates::OpenIfTheyCan, none);
      if (const auto way = search.approachTo(trigger.box)) {
        addShutGates(pathOf(search, *way), needed);
      }
      const int gift = trigger.needs;
      if (gift != none && fixtures_.gate(gift).shut && std::ranges::count(needed, gift) == 0) {
        needed.push_back(gift);
      }
    }
  }
  if (std::optional<Itinerary> itinerary = planForNearestOpener(from, needed)) {
    return itinerary;
  }
  // That way is locked from its far side, so any other gate is worth opening.
  std::vector<int> shut;
  for (int gate = 0; gate < static_cast<int>(level.barriers.size()); ++gate) {
    if (fixtures_.gate(gate).shut) {
      shut.push_back(gate);
    }
  }
  return planForNearestOpener(from, shut);
}

std::optional<Itinerary> RoutePlanner::planForNearestOpener(SpotId from,
                                                            const std::vector<int>& gates) {
  const LevelModel& level = graph_.level();
  Search& search = searchFrom(from, Gates::AsLastSeen, none);
  std::optional<Search::Approach> nearest;
  Trigger chosen;
  float least = std::numeric_limits<float>::max();
  for (const int gate : gates) {
    for (const Trigger& trigger : level.triggersOf(gate)) {
      const int gift = trigger.needs;
      const bool canWorkIt = gift == none || !fixtures_.gate(gift).shut;
      const auto way = canWorkIt ? search.approachTo(trigger.box) : std::nullopt;
      const float tiles = way ? lengthOf(pathOf(search, *way), graph_.spots()) : least;
      if (tiles < least) {
        least = tiles;
        nearest = way;
        chosen = trigger;
      }
    }
  }
  if (!nearest) {
    return std::nullopt;
  }
  Itinerary itinerary = itineraryFor(search, *nearest, chosen.box.centre(), none, chosen.box);
  for (RouteLeg& leg : itinerary) {
    leg.switchNumber = chosen.switchNumber;
  }
  return itinerary;
}

bool RoutePlanner::append(const Path& path, Itinerary& itinerary) {
  for (const MoveLink* link : path) {
    RouteLeg stage{link->from, graph_.spots()[link->from].homeX};
    if (std::ranges::any_of(link->barriers,
                            [this](int gate) { return fixtures_.gate(gate).shut; })) {
      itinerary.push_back(stage);
      return true;
    }
    if (link->kind != MoveLink::Kind::Along) {
      stage.link = link;
      itinerary.push_back(stage);
    }
  }
  return false;
}

Itinerary RoutePlanner::itineraryFor(Search& search, Search::Approach approach, Vec2 goal,
                                     int prize, const std::optional<Box>& touch) {
  const LevelModel& level = graph_.level();
  const Spots& spots = graph_.spots();
  Itinerary itinerary;
  if (append(search.pathTo(approach.spot), itinerary)) {
    return itinerary;
  }
  const Spot& spot = spots[approach.spot];
  RouteLeg visit{approach.spot, spot.homeX + approach.aside, approach.leap};
  visit.prize = prize != none ? level.prize(prize).box : touch;
  if (!visit.prize && spot.support == Support::Ground) {
    const float wanted = std::clamp(goal.x, spot.homeX - 0.5F, spot.homeX + 0.5F);
    const float x = std::clamp(wanted, spot.span.min.x, spot.span.max.x);
    const Vec2 foot{x, spot.foot.y};
    const bool isFree =
        !level.isExposed(foot) && barriersAlong({Frame{.foot = foot}}, level).empty();
    visit.homeX = isFree ? x : spot.homeX;
  }
  itinerary.push_back(visit);

  const SpotId end = approach.leap != nullptr ? approach.leap->to : approach.spot;
  if (approach.leap != nullptr || !spots.isRestful(end)) {
    goOnToRest(end, prize, itinerary);
  }
  return itinerary;
}

void RoutePlanner::goOnToRest(SpotId from, int prize, Itinerary& itinerary) {
  const Spots& spots = graph_.spots();
  // What has crumbled behind the hero is no way back, unless there is no other.
  std::vector<int> crumbled;
  for (auto stage = itinerary.rbegin();
       stage != itinerary.rend() && spots[stage->at].support == Support::Crumble; ++stage) {
    crumbled.push_back(spots[stage->at].platform);
  }
  for (const std::vector<int>& spent : {crumbled, std::vector<int>{}}) {
    Search& onward = searchFrom(from, Gates::AsLastSeen, prize, spent);
    if (const auto rest = onward.first([&](SpotId id) { return spots.isRestful(id); })) {
      append(onward.pathTo(*rest), itinerary);
      itinerary.push_back({*rest, spots[*rest].homeX});
      return;
    }
  }
  itinerary.push_back({from, spots[from].homeX});
}

void RoutePlanner::discourage(const MoveLink& link, float ticks) {
  tolls_[{link.from, graph_.spots()[link.to].first}] += ticks;
}

}  // namespace anabasis::routes
