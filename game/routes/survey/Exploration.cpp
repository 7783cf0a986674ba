#include "routes/survey/Exploration.hpp"

#include <algorithm>

namespace anabasis::routes {
namespace {

SearchRules rulesAtTheStart(const LevelModel& level, bool winged, int keptShut) {
  SearchRules rules{.winged = winged};
  for (const Barrier& barrier : level.barriers) {
    rules.barred.push_back(barrier.isExit || barrier.startsShut);
  }
  if (keptShut != none) {
    rules.barred[static_cast<std::size_t>(keptShut)] = true;
  }
  return rules;
}

SearchRules opened(SearchRules rules, const std::vector<int>& barriers) {
  for (const int barrier : barriers) {
    rules.barred[static_cast<std::size_t>(barrier)] = false;
  }
  return rules;
}

}  // namespace

Exploration::Exploration(MoveGraph& graph, bool winged, int keptShut)
    : Exploration(graph, graph.start(), rulesAtTheStart(graph.level(), winged, keptShut),
                  keptShut) {}

Exploration::Exploration(MoveGraph& graph, SpotId from, const std::vector<int>& open)
    : Exploration(graph, from, opened(rulesAtTheStart(graph.level(), false, none), open), none) {}

Exploration::Exploration(MoveGraph& graph, SpotId from, const SearchRules& rules, int keptShut)
    : graph_(graph), search_(graph, from, rules), keptShut_(keptShut) {
  while (openGates()) {
  }
  findWaysOut();
}

bool Exploration::isQuickEnough(const Search::Approach& from, int barrier, Ticks holds) {
  constexpr float share = 0.8F;
  SearchRules rules = search_.rules();
  rules.barred[static_cast<std::size_t>(barrier)] = false;
  Search onward{graph_, from.leap != nullptr ? from.leap->to : from.spot, rules};
  const std::optional<SpotId> through = onward.first([&](SpotId spot) {
    const Path path = onward.pathTo(spot);
    return !path.empty() && std::ranges::count(path.back()->barriers, barrier) > 0;
  });
  float ticks = from.leap != nullptr ? from.leap->cost / 2 : 0.0F;
  for (const MoveLink* link : through ? onward.pathTo(*through) : Path{}) {
    ticks += link->cost;
  }
  return through && ticks <= share * static_cast<float>(holds);
}

std::vector<Search::Approach> Exploration::approachesToOpen(int barrier) {
  std::vector<Search::Approach> ways;
  for (const Trigger& trigger : graph_.level().triggersOf(barrier)) {
    const bool hasTheGift =
        trigger.needs == none || !search_.rules().barred[static_cast<std::size_t>(trigger.needs)];
    const auto way = hasTheGift ? search_.approachTo(trigger.box) : std::nullopt;
    if (way && (trigger.holds == 0 || isQuickEnough(*way, barrier, trigger.holds))) {
      ways.push_back(*way);
    }
  }
  return ways;
}

bool Exploration::openGates() {
  SearchRules rules = search_.rules();
  for (int number = 0; number < static_cast<int>(rules.barred.size()); ++number) {
    const auto index = static_cast<std::size_t>(number);
    if (rules.barred[index] && number != keptShut_ && !approachesToOpen(number).empty()) {
      rules.barred[index] = false;
    }
  }
  if (rules == search_.rules() || gaveUp()) {
    return false;
  }
  search_ = Search{graph_, search_.origin(), rules};
  return true;
}

void Exploration::findWaysOut() {
  const LevelModel& level = graph_.level();
  for (int prize = 0; prize < static_cast<int>(level.prizes.size()); ++prize) {
    const int exit = level.prize(prize).barrier;
    if (exit == none || gaveUp()) {
      continue;
    }
    SearchRules rules = search_.rules();
    rules.barred[static_cast<std::size_t>(exit)] = false;
    Search search{graph_, search_.origin(), rules};
    if (const auto approach = search.approachTo(prize)) {
      // The path may cross the exit before its end.
      const Path path = search.pathTo(approach->spot);
      const auto last = std::ranges::find_if(
          path, [this](const MoveLink* link) { return !search_.allows(*link); });
      waysOut_.push_back(
          {exit, last != path.end() ? (*last)->from : approach->spot, level.prize(prize).foot});
    }
  }
  // The ways out come first, while the search still has the patience to find the quickest.
  for (const WayOut& way : waysOut_) {
    search_.firstOf({way.from});
  }
  search_.all();
}

bool Exploration::reaches(int prize) {
  const int exit = graph_.level().prize(prize).barrier;
  if (exit != none) {
    return std::ranges::find(waysOut_, exit, &WayOut::barrier) != waysOut_.end();
  }
  return search_.approachTo(prize).has_value();
}

std::vector<Vec2> Exploration::routeToExit() {
  const auto wayFrom = [this](SpotId spot) {
    return std::ranges::find(waysOut_, spot, &WayOut::from);
  };
  const auto last = search_.first([&](SpotId spot) { return wayFrom(spot) != waysOut_.end(); });
  if (!last) {
    return {};
  }
  std::vector<Vec2> route{graph_.level().start};
  for (const MoveLink* link : search_.pathTo(*last)) {
    route.push_back(graph_.spots()[link->to].foot);
  }
  route.push_back(wayFrom(*last)->to);
  return route;
}

bool Exploration::detourNeeds(int prize, int gift) {
  const LevelModel& level = graph_.level();
  const Spots& spots = graph_.spots();
  const std::optional<Search::Approach> way = search_.approachTo(prize);
  if (!way || waysOut_.empty()) {
    return false;
  }
  // In tiles. Two quickest paths may run side by side and share few spots.
  constexpr float beside = 1.5F;
  const Path out = search_.pathTo(waysOut_.front().from);
  SpotId fork = search_.origin();
  for (const MoveLink* link : search_.pathTo(way->spot)) {
    const auto isBeside = [&](const MoveLink* other) {
      return spots[other->to].first == spots[link->to].first &&
             distance(spots[other->to].foot, spots[link->to].foot) < beside;
    };
    fork = std::ranges::any_of(out, isBeside) ? link->to : fork;
  }
  SearchRules rules = search_.rules();
  const auto needsTheGift = [&](int number) { return level.switchAt(number).needs == gift; };
  for (std::size_t number = 0; number < rules.barred.size(); ++number) {
    const Barrier& barrier = level.barriers[number];
    if (static_cast<int>(number) == gift || (barrier.openers.empty() && !barrier.switches.empty() &&
                                             std::ranges::all_of(barrier.switches, needsTheGift))) {
      rules.barred[number] = true;
    }
  }
  return !Search{graph_, fork, rules}.approachTo(prize);
}

bool Exploration::hasMoveInto(SpotId from, const SpotSet& spots) {
  const auto leadsThere = [&](const MoveLink* link) {
    return link != nullptr && search_.allows(*link) && spots.contains(link->to);
  };
  return std::ranges::any_of(graph_.stepsFrom(from),
                             [&](const MoveLink& step) { return leadsThere(&step); }) ||
         std::ranges::any_of(
             graph_.aimsFrom(from, LeapKind::Plain, MoveGraph::Depth::Shallow), [&](SpotId aim) {
               return spots.contains(aim) && leadsThere(graph_.leapTo(from, aim, LeapKind::Plain));
             });
}

bool Exploration::hasMoveThroughAnExit(SpotId from) {
  const auto isExit = [this](int barrier) { return graph_.level().barrier(barrier).isExit; };
  return !gaveUp() && std::ranges::any_of(graph_.linksFrom(from), [&](const MoveLink& link) {
    return std::ranges::any_of(link.barriers, isExit);
  });
}

bool Exploration::findWayOut(SpotId entry, SpotSet& free, SpotSet& trapped) {
  if (hasMoveInto(entry, free)) {
    free.insert(entry);
    return true;
  }
  Search onward{graph_, entry, search_.rules()};
  std::optional<SpotId> out = onward.first([&](SpotId spot) { return free.contains(spot); });
  if (!out) {
    out = onward.first(
        [&](SpotId spot) { return !trapped.contains(spot) && hasMoveThroughAnExit(spot); });
  }
  if (!out) {
    const std::vector<SpotId>& pocket = onward.all();
    trapped.insert(pocket.begin(), pocket.end());
    return false;
  }
  free.insert(*out);
  for (const MoveLink* link : onward.pathTo(*out)) {
    free.insert(link->from);
  }
  return true;
}

std::vector<Vec2> Exploration::deadEnds() {
  std::vector<SpotId> goals(waysOut_.size());
  std::ranges::transform(waysOut_, goals.begin(), &WayOut::from);
  return placesCutOffFrom(goals);
}

std::vector<Vec2> Exploration::placesCutOffFrom(int barrier) {
  const std::vector<Search::Approach> ways = approachesToOpen(barrier);
  std::vector<SpotId> goals(ways.size());
  std::ranges::transform(ways, goals.begin(), &Search::Approach::spot);
  return placesCutOffFrom(goals);
}

std::vector<Vec2> Exploration::placesCutOffFrom(const std::vector<SpotId>& goals) {
  std::vector<Vec2> ends;
  if (goals.empty() || gaveUp()) {
    return ends;
  }
  SpotSet free;
  SpotSet trapped;
  for (const SpotId goal : goals) {
    free.insert(goal);
    for (const MoveLink* link : search_.pathTo(goal)) {
      free.insert(link->from);
    }
  }
  for (const SpotId entry : search_.all()) {
    // A floor that crumbles holds nobody for long.
    if (free.contains(entry) || trapped.contains(entry) ||
        graph_.spots()[entry].support == Support::Crumble || findWayOut(entry, free, trapped)) {
      continue;
    }
    if (gaveUp()) {
      break;
    }
    ends.push_back(graph_.spots()[entry].foot);
  }
  return ends;
}

Vec2 Exploration::nearestTo(Vec2 point) {
  const Spots& spots = graph_.spots();
  Vec2 nearest = spots[search_.origin()].foot;
  for (const SpotId spot : search_.all()) {
    if (distance(spots[spot].foot, point) < distance(nearest, point)) {
      nearest = spots[spot].foot;
    }
  }
  return nearest;
}

}  // namespace anabasis::routes
