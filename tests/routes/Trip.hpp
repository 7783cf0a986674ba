#pragma once

#include <set>

#include "routes/following/PathFollower.hpp"
#include "routes/survey/LevelSurvey.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

Level levelFrom(const Layout& layout);
/// The same place, with nothing in it that attacks. Each encounter is won as soon as it is entered.
Level deserted(Level level);

/// The real simulation, with a PathFollower at the keys.
class Trip {
 public:
  explicit Trip(const Level& level, bool hasSandals = false);
  explicit Trip(const Layout& layout, bool hasSandals = false)
      : Trip(levelFrom(layout), hasSandals) {}

  void hold(InputFrame input, Ticks ticks = 1);
  void travel(Vec2 goal, Ticks ticks = 1);
  /// Travels to a marker or a pickup until the game says that he has touched it. False if it does
  /// not within `limit`.
  bool reaches(const Name& id, Ticks limit = 60 * ticksPerSecond);
  bool reachesTheExit(Ticks limit = 60 * ticksPerSecond) { return reaches("exit-1", limit); }

  Vec2 foot() const { return simulation.scene().hero()->position(); }
  Vec2 placeOf(const Name& id) const;

  Simulation simulation;
  routes::PathFollower follower;
  /// How often a hazard or a pit has had him.
  int mishaps = 0;
  /// Where the latest did.
  Vec2 mishapAt;
  int dashes = 0;

 private:
  std::set<Name> touched_;
};

}  // namespace anabasis
