#pragma once

#include <optional>

#include "bot/route/HeroTracker.hpp"
#include "bot/route/Rehearsal.hpp"

namespace anabasis::routes {

/// A traveller's state of mind: he plans an itinerary, rehearses its next part, and plays that
/// script for as long as the hero keeps to it.
class Journey {
 public:
  explicit Journey(const Level& level);

  /// Before any of the others, on each tick that they are called.
  void look(const View& view);
  InputFrame stepTowards(Vec2 goal);
  std::optional<float> lengthOfRoute(Vec2 goal);
  bool canStop() const;
  void setAirJumps(int count);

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

  Course course_;
  MoveGraph graph_{course_};
  Sightings sightings_{course_};
  HeroTracker tracker_{course_, sightings_};
  RoutePlanner planner_{graph_, sightings_};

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
  std::optional<Flight> unfinished_;
  /// The link of that leap, until he is on a floor again.
  const Link* attempted_ = nullptr;
  /// One that has gone wrong, which he will next take from a standstill.
  const Link* fumbled_ = nullptr;
  Ticks waited_ = 0;
};

}  // namespace anabasis::routes
