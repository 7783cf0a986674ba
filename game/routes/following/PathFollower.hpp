#pragma once

#include <optional>

#include "routes/following/ScriptPlanner.hpp"
#include "routes/model/HeroTracker.hpp"

namespace anabasis::routes {

/// Gets the hero about one level by input frames. It plans a route, tries the next part of it on a
/// HeroModel, and plays that script for as long as the real hero keeps to it. It knows the level as
/// a practised player does, and of the running game only the View. Somebody else may take the keys
/// at any time.
class PathFollower {
 public:
  /// It keeps a copy of what it needs.
  explicit PathFollower(const Level& level);

  /// The input for the coming tick. If the goal is the foot point of one of the level's pickups or
  /// markers he touches it, with a jump if need be. Otherwise he goes to the nearest place where he
  /// can stand, or up to the shut gate that is in the way. He enters no exit but the goal.
  InputFrame towards(const View& view, Vec2 goal) {
    look(view);
    return stepTowards(goal);
  }
  /// In tiles. None if he cannot get there, or a shut gate in view is in the way.
  std::optional<float> routeLength(const View& view, Vec2 goal) {
    look(view);
    return lengthOfRoute(goal);
  }
  /// False in mid-air, on a ladder or a crumbling floor, and within reach of a timed hazard.
  bool canStop(const View& view) {
    look(view);
    return isAtRest();
  }
  /// Lets his routes use jumps in mid-air.
  void setAirJumps(int count);

  /// The moves that it has worked out so far, for others to plan with.
  MoveGraph& graph() { return graph_; }

 protected:
  /// Takes in the view, if this tick's has not been seen yet. The other three go by the latest.
  void look(const View& view);
  InputFrame stepTowards(Vec2 goal);
  std::optional<float> lengthOfRoute(Vec2 goal);
  bool isAtRest() const;

 private:
  const HeroModel& hero() const { return tracker_.model(); }
  bool hasScript() const { return played_ < script_.frames.size(); }
  void abandonScript();
  void noteLanding(const Spot& spot);
  InputFrame choose(Vec2 goal);
  /// False if he is on no floor from which to plan.
  bool keepItineraryFor(Vec2 goal);
  std::optional<Script> writeScript();
  /// Gives up on a link that he has waited too long for.
  void watchPatience(bool isWaiting);

  LevelModel level_;
  MoveGraph graph_{level_};
  FixtureTracker fixtures_{level_};
  HeroTracker tracker_{level_, fixtures_};
  RoutePlanner planner_{graph_, fixtures_};

  Ticks lookedAt_ = longAgo;
  /// The answer for this tick, once it has been given.
  std::optional<InputFrame> answer_;
  bool alive_ = true;
  /// The latest spot that bore him.
  std::optional<SpotId> origin_;

  Vec2 goal_;
  int gateChanges_ = 0;
  /// Empty when it must be planned again.
  Itinerary itinerary_;
  std::size_t stage_ = 0;
  Script script_;
  std::size_t played_ = 0;
  /// The rest of the leap in which he has just been put off.
  std::optional<ScriptedLeap> unfinished_;
  /// The link of that leap, until he is on a floor again.
  const MoveLink* attempted_ = nullptr;
  /// One that has gone wrong, which he will next take from a standstill.
  const MoveLink* fumbled_ = nullptr;
  Ticks waited_ = 0;
};

}  // namespace anabasis::routes
