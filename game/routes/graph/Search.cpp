#include "routes/graph/Search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace anabasis::routes {
namespace {

/// After it has tried this many leaps, a search is hasty.
constexpr int leapsBeforeHaste = 1000;
/// In ticks: the least that a leap costs beyond its flight.
constexpr float leastSurcharge = 3.0F;

/// No route covers the offset in fewer ticks, unless by a very fast lift.
float leastTicksOver(Vec2 offset, const HeroMoves& moves) {
  const float upwards =
      std::max(moves.jump.heldHeight / moves.jump.secondsToPeak, moves.climbSpeed);
  return ticksPerSecond * std::max({std::abs(offset.x) / moves.runSpeed, offset.y / upwards,
                                    -offset.y / moves.jump.fallSpeed});
}

float leastCostOfLeap(Vec2 offset, LeapKind kind, const HeroMoves& moves) {
  const float seconds = std::sqrt(2 * std::abs(offset.y) / moves.arc.gravity(0.0F, false)) +
                        (kind == LeapKind::AirJump ? moves.jump.secondsToPeak : 0.0F);
  return leastSurcharge + std::max(seconds * ticksPerSecond, leastTicksOver(offset, moves));
}

}  // namespace

float lengthOf(const Path& path, const Spots& spots) {
  float tiles = 0.0F;
  for (const MoveLink* link : path) {
    tiles += distance(spots[link->from].foot, spots[link->to].foot);
  }
  return tiles;
}

Search::Search(MoveGraph& graph, SpotId from, SearchRules rules)
    : graph_(&graph), origin_(from), rules_(std::move(rules)) {
  marks_[from].cost = 0.0F;
  push({.spot = from});
}

Search::Mark Search::markOf(SpotId spot) const {
  const auto mark = marks_.find(spot);
  return mark != marks_.end() ? mark->second : Mark{};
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

bool Search::isHasty() const {
  return leapsTried_ >= leapsBeforeHaste;
}

bool Search::mayUse(LeapKind kind) const {
  if (kind != LeapKind::Glide) {
    return kind == LeapKind::Plain || rules_.winged;
  }
  const int wings = graph_->level().barrierOf(&Abilities::glides);
  return wings != none && !rules_.barred[static_cast<std::size_t>(wings)];
}

float Search::estimateOf(const Entry& entry) const {
  // A hasty search makes straight for the goal, by short leaps, and tries deep falls last.
  constexpr float hastyPull = 5.0F;
  constexpr float hastyLeap = 2.0F;
  constexpr float last = 1e7F;
  const HeroMoves& moves = graph_->level().hero;
  const Spots& spots = graph_->spots();
  const Vec2 foot = spots[entry.spot].foot;
  const auto restFrom = [&](Vec2 place) {
    return goal_ ? leastTicksOver(goal_->nearestTo(place) - place, moves) *
                       (isHasty() ? hastyPull : 1.0F)
                 : 0.0F;
  };
  switch (entry.job) {
    case Entry::Job::Settle:
      break;
    case Entry::Job::ListShallowAims:
      return entry.cost + leastSurcharge + restFrom(foot);
    case Entry::Job::ListDeepAims: {
      const float fall = leastCostOfLeap({0.0F, -MoveGraph::shallowDepth}, entry.kind, moves);
      return entry.cost + std::max(isHasty() ? last : fall, leastSurcharge + restFrom(foot));
    }
    case Entry::Job::TryLeap: {
      const Vec2 aim = spots[entry.aim].foot;
      const float leap = leastCostOfLeap(aim - foot, entry.kind, moves);
      return entry.cost + leap * (isHasty() ? hastyLeap : 1.0F) + restFrom(aim);
    }
  }
  return entry.cost + restFrom(foot);
}

void Search::push(Entry entry) {
  entry.estimate = estimateOf(entry);
  frontier_.push_back(entry);
  std::ranges::push_heap(frontier_, std::greater{});
}

void Search::aimAt(const std::optional<Box>& goal) {
  if (goal || goal_) {
    goal_ = goal;
    reorderFrontier();
  }
}

void Search::reorderFrontier() {
  for (Entry& entry : frontier_) {
    entry.estimate = estimateOf(entry);
  }
  std::ranges::make_heap(frontier_, std::greater{});
}

bool Search::settleNext(float limit) {
  while (!frontier_.empty() && frontier_.front().estimate < limit && !isOutOfTime()) {
    std::ranges::pop_heap(frontier_, std::greater{});
    const Entry entry = frontier_.back();
    frontier_.pop_back();
    switch (entry.job) {
      case Entry::Job::Settle:
        if (!markOf(entry.spot).settled) {
          settle(entry.spot);
          return true;
        }
        break;
      case Entry::Job::ListShallowAims:
        listAims(entry, MoveGraph::Depth::Shallow);
        break;
      case Entry::Job::ListDeepAims:
        listAims(entry, MoveGraph::Depth::Deep);
        break;
      case Entry::Job::TryLeap:
        tryLeap(entry);
        break;
    }
  }
  return false;
}

void Search::settle(SpotId spot) {
  Mark& mark = marks_[spot];
  mark.settled = true;
  settled_.push_back(spot);
  graph_->countVisit();
  for (const MoveLink& step : graph_->stepsFrom(spot)) {
    follow(step);
  }
  for (const Entry::Job job : {Entry::Job::ListShallowAims, Entry::Job::ListDeepAims}) {
    for (const LeapKind kind : {LeapKind::Plain, LeapKind::AirJump, LeapKind::Glide}) {
      if (mayUse(kind)) {
        push({job, spot, mark.cost, kind});
      }
    }
  }
}

void Search::listAims(const Entry& entry, MoveGraph::Depth depth) {
  for (const SpotId aim : graph_->aimsFrom(entry.spot, entry.kind, depth)) {
    const Entry leap{Entry::Job::TryLeap, entry.spot, entry.cost, entry.kind, aim};
    if (isWorthTrying(leap)) {
      push(leap);
    }
  }
}

bool Search::isWorthTrying(const Entry& leap) const {
  const auto known = marks_.find(leap.aim);
  if (known == marks_.end() || !graph_->isOpenAround(leap.aim)) {
    return true;
  }
  const Vec2 offset = graph_->spots()[leap.aim].foot - graph_->spots()[leap.spot].foot;
  return !isHasty() &&
         leap.cost + leastCostOfLeap(offset, leap.kind, graph_->level().hero) < known->second.cost;
}

void Search::tryLeap(const Entry& leap) {
  if (!isWorthTrying(leap)) {
    return;
  }
  if (const MoveLink* link = graph_->leapTo(leap.spot, leap.aim, leap.kind)) {
    follow(*link);
  }
  if (++leapsTried_ == leapsBeforeHaste) {
    reorderFrontier();
  }
}

void Search::follow(const MoveLink& link) {
  if (!allows(link)) {
    return;
  }
  const float cost = markOf(link.from).cost + link.cost + tollOf(link);
  if (Mark& mark = marks_[link.to]; !mark.settled && cost < mark.cost) {
    mark = {cost, &link};
    push({.spot = link.to, .cost = cost});
  }
}

std::optional<SpotId> Search::cheaperOf(std::optional<SpotId> best, SpotId spot) const {
  return best && markOf(*best).cost <= markOf(spot).cost ? best : spot;
}

std::optional<SpotId> Search::improve(std::optional<SpotId> best,
                                      const std::function<bool(SpotId)>& test) {
  while (best ? !isHasty() && settleNext(markOf(*best).cost) : settleNext()) {
    if (test(settled_.back())) {
      best = cheaperOf(best, settled_.back());
    }
  }
  return best;
}

std::optional<SpotId> Search::first(const std::function<bool(SpotId)>& test) {
  std::optional<SpotId> best;
  for (const SpotId spot : settled_) {
    if (cheaperOf(best, spot) == spot && test(spot)) {
      best = spot;
    }
  }
  aimAt(std::nullopt);
  return improve(best, test);
}

std::optional<SpotId> Search::firstOf(const std::vector<SpotId>& spots) {
  std::optional<SpotId> best;
  std::optional<Box> unsettled;
  for (const SpotId spot : spots) {
    if (markOf(spot).settled) {
      best = cheaperOf(best, spot);
      continue;
    }
    const Vec2 foot = graph_->spots()[spot].foot;
    const Box box = unsettled.value_or(Box{foot, foot});
    unsettled = Box{Box::spanning(box.min, foot).min, Box::spanning(box.max, foot).max};
  }
  if (!unsettled) {
    return best;
  }
  aimAt(unsettled);
  return improve(best, [&](SpotId spot) { return std::ranges::find(spots, spot) != spots.end(); });
}

const std::vector<SpotId>& Search::all() {
  aimAt(std::nullopt);
  while (settleNext()) {
  }
  if (std::exchange(sorted_, settled_.size()) != settled_.size()) {
    std::ranges::stable_sort(settled_, {}, [this](SpotId spot) { return markOf(spot).cost; });
  }
  return settled_;
}

std::optional<Search::Approach> Search::approachTo(const Box& box) {
  const Vec2 size = graph_->level().hero.size;
  const std::vector<SpotId> touching =
      graph_->spots().within({box.min - Vec2{size.x / 2, size.y}, box.max + Vec2{size.x / 2, 0}});
  if (const std::optional<SpotId> spot = firstOf(touching)) {
    return Approach{*spot};
  }
  if (const std::optional<Approach> lean = leanTo(box)) {
    return lean;
  }
  for (const LeapKind kind : {LeapKind::Plain, LeapKind::Glide, LeapKind::AirJump}) {
    if (const std::optional<Approach> leap = mayUse(kind) ? leapTo(box, kind) : std::nullopt) {
      return leap;
    }
  }
  return std::nullopt;
}

std::optional<Search::Approach> Search::leanTo(const Box& box) {
  // In tiles: from the middle of the last tile to near its edge.
  constexpr float lean = 0.45F;
  const LevelModel& level = graph_->level();
  const Vec2 reach{level.hero.size.x / 2 + lean - 0.05F, level.hero.size.y};
  Spots& spots = graph_->spots();
  for (const SpotId spot : spots.within({box.min - reach, box.max + Vec2{reach.x, 0}})) {
    const float aside = std::clamp(box.centre().x - spots[spot].foot.x, -lean, lean);
    if (spots[spot].support != Support::Rung && level.isClear(spots[spot].foot + Vec2{aside, 0}) &&
        firstOf({spot})) {
      return Approach{.spot = spot, .aside = aside};
    }
  }
  return std::nullopt;
}

std::optional<Search::Approach> Search::leapTo(const Box& box, LeapKind kind) {
  // In tiles: the hero may fall on the prize from far above.
  constexpr float highestStart = 30.0F;
  const LevelModel& level = graph_->level();
  const int airJumps = kind == LeapKind::AirJump ? 1 : 0;
  // An updraught may lift a glide from far below.
  const Vec2 reach = kind == LeapKind::Glide
                         ? Vec2{level.hero.widestGlide(-MoveGraph::shallowDepth), highestStart}
                         : Vec2{level.hero.widest(0.0F, airJumps) + level.hero.dash.length,
                                level.hero.highest(airJumps) + level.hero.size.y};
  Spots& spots = graph_->spots();
  std::vector<SpotId> starts =
      spots.within({box.min - reach, box.max + Vec2{reach.x, highestStart}});
  std::ranges::stable_sort(starts, {}, [&](SpotId spot) {
    return distance(spots[spot].foot, box.centre()) + (spots.isRestful(spot) ? 0.0F : reach.x);
  });
  std::optional<Approach> best;
  for (const SpotId start : starts) {
    if (kind == LeapKind::Glide &&
        graph_->aimsFrom(start, kind, MoveGraph::Depth::Shallow).empty()) {
      continue;
    }
    const bool isInReach = firstOf({start}) && !isOutOfTime();
    const MoveLink* leap = isInReach ? graph_->leapThrough(start, box, kind) : nullptr;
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
  while (const MoveLink* via = markOf(spot).via) {
    path.push_back(via);
    spot = via->from;
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace anabasis::routes
