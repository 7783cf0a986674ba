#pragma once

#include <optional>

#include "bot/navigation/Intent.hpp"
#include "bot/perception/Situation.hpp"
#include "routes/following/PathFollower.hpp"
#include "routes/following/RoutePlanner.hpp"

namespace anabasis::bot {

/// What the rest of a bot asks about getting somewhere. The PathFollower does the walking.
class Navigator {
 public:
  /// All must outlive it.
  Navigator(const Level& level, const routes::LevelModel& levelModel,
            const routes::FixtureTracker& fixtures);

  Intent towards(Vec2 goal, const Situation& situation);
  /// Towards the last goal, or the exit if that has taken far too long.
  Intent carryOn(const Situation& situation);
  /// In a level with no exit, he stays where he is.
  Intent towardsExit(const Situation& situation);
  bool canStop(const Situation& situation) const { return follower_.canStop(situation.view); }

  bool hasExit() const { return exit_.has_value(); }
  bool canReach(Vec2 goal, const Situation& situation);
  /// Whether the way there and back is at most so many tiles.
  bool isWithinDetour(Vec2 place, float tiles, const Situation& situation);

  /// The floor not far below a point, or failing that, a little to the side of it.
  std::optional<Vec2> groundNear(Vec2 point, const Situation& situation) const;

 private:
  std::optional<Vec2> groundUnder(Vec2 point) const;

  /// Even a question makes it look at the view.
  mutable routes::PathFollower follower_;
  /// The follower measures only from where the hero is. This measures the way back.
  routes::RoutePlanner planner_;
  const routes::LevelModel& levelModel_;

  std::optional<Vec2> exit_;
  Vec2 goal_;
  Ticks askedAt_ = 0;
};

}  // namespace anabasis::bot
