#pragma once

#include <optional>

#include "bot/Intent.hpp"
#include "bot/route/RoutePlanner.hpp"
#include "bot/route/Traveller.hpp"
#include "bot/senses/Situation.hpp"

namespace anabasis::bot {

/// What the rest of a bot asks about getting somewhere. The Traveller does the walking.
class Wayfinder {
 public:
  /// All must outlive it.
  Wayfinder(const Level& level, const routes::Course& course, const routes::Sightings& sightings);

  Intent towards(Vec2 goal, const Situation& situation);
  /// Towards the last goal, or the exit if that has taken far too long.
  Intent carryOn(const Situation& situation);
  /// In a level with no exit, he stays where he is.
  Intent towardsExit(const Situation& situation);
  bool canStop(const Situation& situation) const { return traveller_.canStop(situation.view); }

  bool hasExit() const { return exit_.has_value(); }
  bool canReach(Vec2 goal, const Situation& situation);
  /// Whether the way there and back is at most so many tiles.
  bool isWithinDetour(Vec2 place, float tiles, const Situation& situation);

  /// The floor not far below a point, or failing that, a little to the side of it.
  std::optional<Vec2> groundNear(Vec2 point, const Situation& situation) const;

 private:
  std::optional<Vec2> groundUnder(Vec2 point) const;

  Traveller traveller_;
  // The Traveller measures only from where the hero is. These measure the way back.
  routes::MoveGraph graph_;
  routes::RoutePlanner planner_;

  std::optional<Vec2> exit_;
  Vec2 goal_;
  Ticks askedAt_ = 0;
};

}  // namespace anabasis::bot
