#include "routes/survey/Exploration.hpp"

#include <algorithm>

namespace anabasis::routes {
namespace {

SearchRules rulesAtTheStart(const LevelModel& level, bool winged) {
  SearchRules rules{.winged = winged};
  for (const Barrier& barrier : level.barriers) {
    rules.barred.push_back(barrier.isExit || barrier.startsShut);
  }
  return rules;
}

}  // namespace

Exploration::Exploration(MoveGraph& graph, bool winged)
    : graph_(graph), search_(graph, graph.start(), rulesAtTheStart(graph.level(), winged)) {
  while (openGates()) {
  }
  findWaysOut();
}

bool Exploration::openGates() {
  const LevelModel& level = graph_.level();
  const auto canEnter = [&](const Box& opener) {
    return search_.approachTo(level.triggerOf(opener)).has_value();
  };
  SearchRules rules = search_.rules();
  for (std::size_t number = 0; number < rules.barred.size(); ++number) {
    if (rules.barred[number] && std::ranges::any_of(level.barriers[number].openers, canEnter)) {
      rules.barred[number] = false;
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

bool Exploration::hasMoveInto(SpotId from, const SpotSet& spots) {
  const auto leadsThere = [&](const MoveLink* link) {
    return link != nullptr && search_.allows(*link) && spots.contains(link->to);
  };
  return std::ranges::any_of(graph_.stepsFrom(from),
                             [&](const MoveLink& step) { return leadsThere(&step); }) ||
         std::ranges::any_of(
             graph_.aimsFrom(from, false, MoveGraph::Depth::Shallow), [&](SpotId aim) {
               return spots.contains(aim) && leadsThere(graph_.leapTo(from, aim, false));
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
  std::vector<Vec2> ends;
  if (waysOut_.empty() || gaveUp()) {
    return ends;
  }
  SpotSet free;
  SpotSet trapped;
  for (const WayOut& way : waysOut_) {
    free.insert(way.from);
    for (const MoveLink* link : search_.pathTo(way.from)) {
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
