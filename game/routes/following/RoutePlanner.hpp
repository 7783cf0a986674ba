#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "routes/graph/Search.hpp"
#include "routes/model/FixtureTracker.hpp"

namespace anabasis::routes {

/// One floor of a route: the hero moves along it to a spot, and leaves by the link if there is one.
struct RouteLeg {
  SpotId at = none;
  /// The exact x to go to. On a lift, it is measured with the lift at its home position.
  float homeX = 0.0F;
  const MoveLink* link = nullptr;
  /// A box that the hero must touch: during the link's leap, or else by standing at the spot.
  std::optional<Box> prize;
  /// The switch that the hero has come to work.
  int switchNumber = none;
};

/// A route, leg by leg. The last leg has no link, and ends where the hero can stay, if there is any
/// such place.
using Itinerary = std::vector<RouteLeg>;

/// Turns a goal into an itinerary, as the gates now stand.
class RoutePlanner {
 public:
  /// `graph` and `fixtures` must outlive the planner.
  RoutePlanner(MoveGraph& graph, const FixtureTracker& fixtures)
      : graph_(graph), fixtures_(fixtures) {}

  /// The route to `goal`. If only shut gates are in the way it leads to the first of them; if the
  /// goal is otherwise out of reach, as near as the hero can get.
  Itinerary plan(SpotId from, Vec2 goal);
  std::optional<float> lengthOfRoute(SpotId from, Vec2 goal);

  /// The spot to plan from: the one under the hero, unless that is in a shut gate.
  std::optional<SpotId> originOf(const HeroModel& hero);
  /// The floor at or below a point.
  std::optional<SpotId> spotFor(Vec2 point);

  /// Adds `ticks` to the cost of a link that has failed, so that later routes avoid it.
  void discourage(const MoveLink& link, float ticks);
  void setWinged(bool winged) { winged_ = winged; }
  /// If so, a route to a marker or an item that is behind a shut gate leads to what opens that
  /// gate, or to what opens the way to that.
  void setOpensGates(bool opens) { opensGates_ = opens; }

 private:
  enum class Gates : std::uint8_t { AsLastSeen, OpenUnlessInView, OpenIfTheyCan };

  int prizeAt(Vec2 goal) const;
  /// A search from a spot, cached if possible. Valid until the next call.
  Search& searchFrom(SpotId from, Gates gates, int prize, std::vector<int> spentDecks = {});
  std::optional<Search::Approach> approach(Search& search, Vec2 goal, int prize);
  SpotId nearestRest(Search& search, Vec2 goal);
  /// The route to the next opener that the hero needs to follow `path`, if he can reach any.
  std::optional<Itinerary> planForOpener(SpotId from, const Path& path);
  std::optional<Itinerary> planForNearestOpener(SpotId from, const std::vector<int>& gates);
  void addShutGates(const Path& path, std::vector<int>& gates) const;
  /// `touch` is a box for the hero to touch, when he is not going for a prize.
  Itinerary itineraryFor(Search& search, Search::Approach approach, Vec2 goal, int prize,
                         const std::optional<Box>& touch = std::nullopt);
  void goOnToRest(SpotId from, int prize, Itinerary& itinerary);
  /// Appends a path to the itinerary. It stops short of a shut gate, and returns whether it did.
  bool append(const Path& path, Itinerary& itinerary);

  MoveGraph& graph_;
  const FixtureTracker& fixtures_;
  bool winged_ = false;
  bool opensGates_ = false;
  std::map<std::pair<SpotId, SpotId>, float> tolls_;
  /// The last few searches, latest first.
  std::deque<Search> searches_;
};

}  // namespace anabasis::routes
