#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "routes/graph/Search.hpp"
#include "routes/model/FixtureTracker.hpp"

namespace anabasis::routes {

/// One floor of a route: he moves along it to a spot, and leaves by the link if there is one.
struct RouteLeg {
  SpotId at = none;
  /// Just where, with a lift at home.
  float homeX = 0.0F;
  const MoveLink* link = nullptr;
  /// What he is to touch: in the link's leap, or else by being there.
  std::optional<Box> prize;
};

/// Its last stage has no link, and is somewhere that he can stay if there is any such place.
using Itinerary = std::vector<RouteLeg>;

/// Turns a goal into an itinerary, as the gates now stand.
class RoutePlanner {
 public:
  /// Both must outlive it.
  RoutePlanner(MoveGraph& graph, const FixtureTracker& fixtures)
      : graph_(graph), fixtures_(fixtures) {}

  /// If shut gates are all that is in the way it leads to the first, and otherwise as near as he
  /// can get.
  Itinerary plan(SpotId from, Vec2 goal);
  std::optional<float> lengthOfRoute(SpotId from, Vec2 goal);

  /// Where he is to start from: the spot under him, unless that is in a shut gate.
  std::optional<SpotId> originOf(const HeroModel& hero);
  /// The floor at or below a point.
  std::optional<SpotId> spotFor(Vec2 point);

  /// Makes later routes less keen on a link that has let him down.
  void discourage(const MoveLink& link, float ticks);
  void setWinged(bool winged) { winged_ = winged; }

 private:
  enum class Gates : std::uint8_t { AsLastSeen, OpenUnlessInView, OpenIfTheyCan };

  int prizeAt(Vec2 goal) const;
  /// Valid until the next call.
  Search& searchFrom(SpotId from, Gates gates, int prize, std::vector<int> spentDecks = {});
  std::optional<Search::Approach> approach(Search& search, Vec2 goal, int prize);
  SpotId nearestRest(Search& search, Vec2 goal);
  Itinerary itineraryFor(Search& search, Search::Approach approach, Vec2 goal, int prize);
  void goOnToRest(SpotId from, int prize, Itinerary& itinerary);
  /// Stops short of a shut gate, and returns whether it did.
  bool append(const Path& path, Itinerary& itinerary);

  MoveGraph& graph_;
  const FixtureTracker& fixtures_;
  bool winged_ = false;
  std::map<std::pair<SpotId, SpotId>, float> tolls_;
  /// The latest few, latest first.
  std::deque<Search> searches_;
};

}  // namespace anabasis::routes
