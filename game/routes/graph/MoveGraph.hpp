#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "routes/graph/LeapFinder.hpp"

namespace anabasis::routes {

/// Every move that the hero can surely make in a level. Each link is worked out when it is
/// first asked for, so only what a search needs costs anything. References stay valid.
class MoveGraph {
 public:
  /// The floors that a leap may end on: those down to `shallowDepth` tiles below, or the rest.
  enum class Depth : std::uint8_t { Shallow, Deep };
  static constexpr int shallowDepth = 8;

  /// `level` must outlive the graph.
  explicit MoveGraph(const LevelModel& level);
  MoveGraph(const MoveGraph&) = delete;
  MoveGraph& operator=(const MoveGraph&) = delete;

  /// The spot at which the hero starts the level.
  SpotId start();
  /// The walks, climbs and rides from a spot.
  const std::vector<MoveLink>& stepsFrom(SpotId from);
  /// A spot on each floor that a leap might reach, nearest first. No leap is tried.
  const std::vector<SpotId>& aimsFrom(SpotId from, LeapKind kind, Depth depth);
  /// A leap for one of those, or null.
  const MoveLink* leapTo(SpotId from, SpotId aim, LeapKind kind);
  /// Whether the hero can walk from `aim` to wherever a leap for it comes down.
  bool isOpenAround(SpotId aim) const;

  /// All the links from a spot that need no air jump or glide. This tries every leap, which is
  /// slow.
  const std::vector<MoveLink>& linksFrom(SpotId from);
  /// The extra links from a spot that an air jump allows.
  const std::vector<MoveLink>& wingedLinksFrom(SpotId from);
  /// A leap that touches the prize and lands safely, or null.
  const MoveLink* leapThrough(SpotId from, int prize, bool winged) {
    return leapThrough(from, level_.prize(prize).box, winged ? LeapKind::AirJump : LeapKind::Plain);
  }
  const MoveLink* leapThrough(SpotId from, const Box& box, LeapKind kind);

  const LevelModel& level() const { return level_; }
  Spots& spots() { return spots_; }
  Landings& landings() { return landings_; }
  /// The work done so far, in simulated ticks or what takes about as long.
  std::size_t effort() const {
    constexpr std::size_t perSpot = 50;
    constexpr std::size_t cellsPerTick = 6;
    return landings_.effort() / cellsPerTick + finder_.effort() + otherEffort_ +
           perSpot * spots_.count();
  }
  /// Adds a search's visit to one spot to effort().
  void countVisit() { ++otherEffort_; }

  [[deprecated("use level")]] const LevelModel& course() const { return level(); }

 private:
  struct Exits {
    std::optional<std::vector<MoveLink>> steps;
    /// By the kind of leap, and then by depth.
    std::array<std::array<std::optional<std::vector<SpotId>>, 2>, 3> aims;
    /// By aim and kind.
    std::map<std::pair<SpotId, LeapKind>, std::optional<MoveLink>> leaps;
    std::optional<std::vector<MoveLink>> plain;
    std::optional<std::vector<MoveLink>> winged;
  };

  Exits& exitsOf(SpotId id);
  void addStep(SpotId from, SpotId to, MoveLink::Kind kind, float ticks,
               std::vector<MoveLink>& links);
  void addSteps(SpotId from, std::vector<MoveLink>& links);
  void addClimbs(SpotId from, std::vector<MoveLink>& links);
  void addLeaps(SpotId from, bool winged, std::vector<MoveLink>& links);
  std::optional<MoveLink> findLeapThrough(SpotId from, const Box& box, LeapKind kind);

  const LevelModel& level_;
  Spots spots_;
  Landings landings_;
  LeapFinder finder_;
  std::size_t otherEffort_ = 0;
  std::deque<Exits> exits_;
  std::map<std::tuple<SpotId, std::array<float, 4>, LeapKind>, std::optional<MoveLink>>
      leapsThrough_;
};

}  // namespace anabasis::routes
