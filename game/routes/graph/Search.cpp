#include "routes/graph/Search.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::routes {

float lengthOf(const Path& path, const Spots& spots) {
  float tiles = 0.0F;
  for (const MoveLink* link : path) {
    tiles += distance(spots[link->from].foot, spots[link->to].foot);
  }
  return tiles;
}

Search::Search(MoveGraph& graph, SpotId from, SearchRules rules)
    : graph_(&graph), origin_(from), rules_(std::move(rules)) {
  markOf(from).cost = 0.0F;
  frontier_.emplace(0.0F, from);
}

Search::Mark& Search::markOf(SpotId spot) {
  if (static_cast<std::size_t>(spot) >= marks_.size()) {
    marks_.resize(graph_->spots().count());
  }
  return marks_[static_cast<std::size_t>(spot)];
}

bool Search::allows(const MoveLink& link) const {
  if (!rules_.spentDecks.empty() && link.kind == MoveLink::Kind::Leap &&
      std::ranges::count(rules_.spentDecks, graph_->spots()[link.to].platform) > 0) {
    return false;
  }
  return std::ranges::none_of(link.barriers, [this](int barrier) -> bool {
    return rules_.barred[static_cast<std::size_t>(barrier)];
  });
}

Path Search::linksFrom(SpotId spot) {
  Path allowed;
  const auto addAllowed = [&](const std::vector<MoveLink>& links) {
    for (const MoveLink& link : links) {
      if (allows(link)) {
        allowed.push_back(&link);
      }
    }
  };
  allowed.reserve(graph_->linksFrom(spot).size());
  addAllowed(graph_->linksFrom(spot));
  if (rules_.winged) {
    addAllowed(graph_->wingedLinksFrom(spot));
  }
  return allowed;
}

float Search::tollOf(const MoveLink& link) const {
  if (rules_.tolls.empty()) {
    return 0.0F;
  }
  const auto toll = rules_.tolls.find({link.from, graph_->spots()[link.to].first});
  return toll != rules_.tolls.end() ? toll->second : 0.0F;
}

bool Search::settleNext() {
  while (!frontier_.empty() && markOf(frontier_.top().second).settled) {
    frontier_.pop();
  }
  if (frontier_.empty() || isOutOfTime()) {
    return false;
  }
  const auto [cost, spot] = frontier_.top();
  frontier_.pop();
  markOf(spot).settled = true;
  settled_.push_back(spot);
  graph_->countVisit();
  for (const MoveLink* link : linksFrom(spot)) {
    Mark& mark = markOf(link->to);
    if (const float total = cost + link->cost + tollOf(*link); total < mark.cost) {
      mark = {total, link};
      frontier_.emplace(total, link->to);
    }
  }
  return true;
}

std::optional<SpotId> Search::first(const std::function<bool(SpotId)>& test) {
  for (std::size_t index = 0; index < settled_.size() || settleNext(); ++index) {
    if (test(settled_[index])) {
      return settled_[index];
    }
  }
  return std::nullopt;
}

std::optional<SpotId> Search::firstOf(const std::vector<SpotId>& spots) {
  std::optional<SpotId> best;
  for (const SpotId spot : spots) {
    if (markOf(spot).settled && (!best || markOf(spot).cost < markOf(*best).cost)) {
      best = spot;
    }
  }
  while (!best && !spots.empty() && settleNext()) {
    if (std::ranges::find(spots, settled_.back()) != spots.end()) {
      best = settled_.back();
    }
  }
  return best;
}

const std::vector<SpotId>& Search::all() {
  while (settleNext()) {
  }
  return settled_;
}

std::optional<Search::Approach> Search::approachTo(int prize) {
  const LevelModel& level = graph_->level();
  const Box& box = level.prize(prize).box;
  const Vec2 size = level.hero.size;
  const std::vector<SpotId> touching =
      graph_->spots().within({box.min - Vec2{size.x / 2, size.y}, box.max + Vec2{size.x / 2, 0}});
  if (const std::optional<SpotId> spot = firstOf(touching)) {
    return Approach{*spot};
  }
  if (const std::optional<Approach> lean = leanTo(box)) {
    return lean;
  }
  const std::optional<Approach> plain = leapTo(prize, false);
  return plain || !rules_.winged ? plain : leapTo(prize, true);
}

std::optional<Search::Approach> Search::leanTo(const Box& box) {
  // In tiles: from the middle of the last tile to near its edge.
  constexpr float lean = 0.45F;
  const LevelModel& level = graph_->level();
  const Vec2 reach{level.hero.size.x / 2 + lean - 0.05F, level.hero.size.y};
  Spots& spots = graph_->spots();
  for (const SpotId spot : spots.within({box.min - reach, box.max + Vec2{reach.x, 0}})) {
    const float aside = std::copysign(lean, box.centre().x - spots[spot].foot.x);
    if (spots[spot].support != Support::Rung && level.isClear(spots[spot].foot + Vec2{aside, 0}) &&
        firstOf({spot})) {
      return Approach{.spot = spot, .aside = aside};
    }
  }
  return std::nullopt;
}

std::optional<Search::Approach> Search::leapTo(int prize, bool winged) {
  // In tiles: the hero may fall on the prize from far above.
  constexpr float highestStart = 30.0F;
  const LevelModel& level = graph_->level();
  const Box& box = level.prize(prize).box;
  const int airJumps = winged ? 1 : 0;
  const Vec2 reach{level.hero.widest(0.0F, airJumps) + level.hero.dash.length,
                   level.hero.highest(airJumps) + level.hero.size.y};
  Spots& spots = graph_->spots();
  std::vector<SpotId> starts =
      spots.within({box.min - reach, box.max + Vec2{reach.x, highestStart}});
  std::ranges::stable_sort(starts, {}, [&](SpotId spot) {
    return distance(spots[spot].foot, box.centre()) + (spots.isRestful(spot) ? 0.0F : reach.x);
  });
  std::optional<Approach> best;
  for (const SpotId start : starts) {
    const bool isWorthTrying = firstOf({start}) && !isOutOfTime();
    const MoveLink* leap = isWorthTrying ? graph_->leapThrough(start, prize, winged) : nullptr;
    if (leap != nullptr && allows(*leap) && (!best || tollOf(*leap) < tollOf(*best->leap))) {
      best = Approach{start, leap};
      if (tollOf(*leap) == 0) {
        break;
      }
    }
  }
  return best;
}

Path Search::pathTo(SpotId spot) const {
  Path path;
  while (const MoveLink* via = marks_[static_cast<std::size_t>(spot)].via) {
    path.push_back(via);
    spot = via->from;
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace anabasis::routes
