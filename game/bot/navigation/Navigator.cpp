#include "bot/navigation/Navigator.hpp"

#include "bot/perception/KindCatalogue.hpp"

namespace anabasis::bot {

Navigator::Navigator(const Level& level, const routes::LevelModel& levelModel,
                     const routes::FixtureTracker& fixtures)
    : follower_(level), planner_(follower_.graph(), fixtures), levelModel_(levelModel) {
  follower_.setOpensGates(true);
  for (const Spawn& spawn : level.spawns) {
    if (!exit_ && factsOf(*spawn.definition).role == Role::Exit) {
      exit_ = spawn.foot;
    }
  }
}

Intent Navigator::towards(Vec2 goal, const Situation& situation) {
  goal_ = goal;
  askedAt_ = situation.now;
  return {follower_.towards(situation.view, goal), true};
}

Intent Navigator::carryOn(const Situation& situation) {
  constexpr Ticks longestWithoutRest = toTicks(10.0F);
  if (situation.now - askedAt_ > longestWithoutRest) {
    goal_ = exit_.value_or(goal_);
  }
  return {follower_.towards(situation.view, goal_), true};
}

Intent Navigator::towardsExit(const Situation& situation) {
  return exit_ ? towards(*exit_, situation) : Intent{};
}

bool Navigator::canReach(Vec2 goal, const Situation& situation) {
  return follower_.routeLength(situation.view, goal).has_value();
}

bool Navigator::isWithinDetour(Vec2 place, float tiles, const Situation& situation) {
  const std::optional<float> there = follower_.routeLength(situation.view, place);
  if (!there || *there > tiles) {
    return false;
  }
  const std::optional<routes::SpotId> spot = planner_.spotFor(place);
  if (!spot || follower_.graph().spots()[*spot].support == routes::Support::Crumble) {
    // There is nowhere to stop there, so it must be worth far more.
    constexpr float risk = 8.0F;
    return risk * *there <= tiles;
  }
  const std::optional<float> back = planner_.lengthOfRoute(*spot, situation.hero.position);
  return back && *there + *back <= tiles;
}

std::optional<Vec2> Navigator::groundUnder(Vec2 point) const {
  constexpr int deepest = 7;
  const TileMap& map = levelModel_.map;
  const int column = TileMap::cellOf(point.x);
  const int top = TileMap::cellOf(point.y + 0.1F);
  for (int row = top; row > top - deepest; --row) {
    if (map.at(column, row) == Tile::Solid || isHazard(map.at(column, row))) {
      break;
    }
    if (map.at(column, row - 1) == Tile::Solid || map.isOneWay(column, row - 1)) {
      return Vec2{point.x, static_cast<float>(row)};
    }
  }
  return std::nullopt;
}

std::optional<Vec2> Navigator::groundNear(Vec2 point, const Situation& situation) const {
  const float side = situation.hero.position.x < point.x ? -1.0F : 1.0F;
  for (const float offset : {0.0F, 0.6F, -0.6F, 1.5F, 2.5F, -1.5F, 3.5F, -2.5F}) {
    if (const std::optional<Vec2> ground = groundUnder(point + Vec2{side * offset, 0.0F})) {
      return ground;
    }
  }
  return std::nullopt;
}

}  // namespace anabasis::bot
