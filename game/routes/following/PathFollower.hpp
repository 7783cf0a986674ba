#pragma once

#include <optional>

#include "routes/following/ScriptPlanner.hpp"
#include "routes/model/HeroTracker.hpp"

namespace anabasis::routes {

/// Gets the hero about one level by input frames. It plans a route, tries the next part of it on a
/// HeroModel, and plays that script for as long as the real hero keeps to it. It knows the level as
/// a practised player does, and of the running game only the View. Another controller may take over
/// at any time.
class PathFollower {
 public:
  /// Copies what it needs from `level`.
  explicit PathFollower(const Level& level);

  /// The input for the coming tick. If the goal is the foot point of one of the level's pickups or
  /// markers the hero touches it, with a jump if need be. Otherwise he goes to the nearest place
  /// where he can stand, or up to the shut gate that is in the way. He enters no exit but the goal.
  InputFrame towards(const View& view, Vec2 goal) {
    look(view);
    return stepTowards(goal);
  }
  /// The length of the route to `goal`, in tiles. None if the hero cannot get there, or a shut gate
  /// in view is in the way.
  std::optional<float> routeLength(const View& view, Vec2 goal) {
    look(view);
    return lengthOfRoute(goal);
  }
  /// Whether the hero can safely stop. False in mid-air, on a ladder or a crumbling floor, and
  /// within reach of a timed hazard.
  bool canStop(const View& view) {
    look(view);
    return isAtRest();
  }
  /// Lets routes use jumps in mid-air.
  void setAirJumps(int count);
  /// If so, on his way to a marker the hero goes to whatever opens a shut gate, and does not wait.
  /// He also works the switches that he passes.
  void setOpensGates(bool opens);

  /// The moves worked out so far, for others to plan with.
  MoveGraph& graph() { return graph_; }

 protected:
  /// Reads the view, once a tick. stepTowards(), lengthOfRoute() and isAtRest() use the latest.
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
  /// `input`, or what works a switch that the hero is at.
  InputFrame workSwitches(InputFrame input);
  /// Keeps the itinerary up to date for `goal`. False if the hero is on no floor to plan from.
  bool keepItineraryFor(Vec2 goal);
  std::optional<Script> writeScript();
  /// Gives up on a link that the hero has waited too long for, or plans again at a route's end.
  void watchPatience(bool isWaiting);

  LevelModel level_;
  MoveGraph graph_{level_};
  FixtureTracker fixtures_{level_};
  HeroTracker tracker_{level_, fixtures_};
  RoutePlanner planner_{graph_, fixtures_};

  Ticks lookedAt_ = longAgo;
  /// The input for this tick, once it has been chosen.
  std::optional<InputFrame> answer_;
  bool alive_ = true;
  bool opensGates_ = false;
  /// The latest spot that the hero stood on.
  std::optional<SpotId> origin_;

  Vec2 goal_;
  int gateChanges_ = 0;
  /// The route being followed. Empty when it must be planned again.
  Itinerary itinerary_;
  std::size_t stage_ = 0;
  Script script_;
  std::size_t played_ = 0;
  /// The rest of the leap in which the hero has just been knocked off course.
  std::optional<ScriptedLeap> unfinished_;
  /// The link of the interrupted leap, until the hero is on a floor again.
  const MoveLink* attempted_ = nullptr;
  /// A link whose leap has failed, which the hero will next take from a standstill.
  const MoveLink* fumbled_ = nullptr;
  Ticks waited_ = 0;
  /// How long the hero has been motionless on no floor, and where.
  Ticks hung_ = 0;
  Vec2 hungAt_;
};

}  // namespace anabasis::routes
