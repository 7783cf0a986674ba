#pragma once

#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "routes/graph/LeapFinder.hpp"

namespace anabasis::routes {

/// Every move that the hero can surely make in a level. A spot's links are worked out when they
/// are first asked for, so only what a search visits costs anything. References stay valid.
class MoveGraph {
 public:
  /// `level` must outlive the graph.
  explicit MoveGraph(const LevelModel& level);
  MoveGraph(const MoveGraph&) = delete;
  MoveGraph& operator=(const MoveGraph&) = delete;

  /// The spot at which the hero starts the level.
  SpotId start();
  /// The links from a spot that need no air jump.
  const std::vector<MoveLink>& linksFrom(SpotId from);
  /// The extra links from a spot that an air jump allows.
  const std::vector<MoveLink>& wingedLinksFrom(SpotId from);
  /// A leap that touches the prize and lands safely, or null.
  const MoveLink* leapThrough(SpotId from, int prize, bool winged);

  const LevelModel& level() const { return level_; }
  Spots& spots() { return spots_; }
  Landings& landings() { return landings_; }
  /// The work done so far, in simulated ticks or what takes about as long.
  std::size_t effort() const {
    constexpr std::size_t perSpot = 50;
    return landings_.effort() + finder_.effort() + otherEffort_ + perSpot * spots_.count();
  }
  /// Adds a search's visit to one spot to effort().
  void countVisit() { ++otherEffort_; }

  [[deprecated("use level")]] const LevelModel& course() const { return level(); }

 private:
  struct Exits {
    std::optional<std::vector<MoveLink>> plain;
    std::optional<std::vector<MoveLink>> winged;
  };

  Exits& exitsOf(SpotId id);
  void addStep(SpotId from, SpotId to, MoveLink::Kind kind, float ticks,
               std::vector<MoveLink>& links);
  void addSteps(SpotId from, std::vector<MoveLink>& links);
  void addClimbs(SpotId from, std::vector<MoveLink>& links);
  void addLeaps(SpotId from, int airJumps, std::vector<MoveLink>& links);
  std::optional<MoveLink> findLeapThrough(SpotId from, const Box& box, int airJumps);

  const LevelModel& level_;
  Spots spots_;
  Landings landings_;
  LeapFinder finder_;
  std::size_t otherEffort_ = 0;
  std::deque<Exits> exits_;
  std::map<std::tuple<SpotId, int, bool>, std::optional<MoveLink>> leapsThrough_;
};

}  // namespace anabasis::routes
