#pragma once

#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "bot/route/LeapFinder.hpp"

namespace anabasis::routes {

/// Every move that the hero can surely make in a course. A spot's links are worked out when they
/// are first asked for, so only what a search visits costs anything. References stay valid.
class MoveGraph {
 public:
  /// `course` must outlive it.
  explicit MoveGraph(const Course& course);
  MoveGraph(const MoveGraph&) = delete;
  MoveGraph& operator=(const MoveGraph&) = delete;

  /// Where the level puts him.
  SpotId start();
  /// Those that need no air jump.
  const std::vector<Link>& linksFrom(SpotId from);
  /// The further ones that an air jump gives.
  const std::vector<Link>& wingedLinksFrom(SpotId from);
  /// A leap that touches the prize and lands safely, or null.
  const Link* leapThrough(SpotId from, int prize, bool winged);

  const Course& course() const { return course_; }
  Spots& spots() { return spots_; }
  Landings& landings() { return landings_; }
  /// The work done so far, in ticks imagined or what takes about as long.
  std::size_t effort() const {
    constexpr std::size_t perSpot = 50;
    return landings_.effort() + finder_.effort() + otherEffort_ + perSpot * spots_.count();
  }
  /// A search has passed through a spot.
  void countVisit() { ++otherEffort_; }

 private:
  struct Exits {
    std::optional<std::vector<Link>> plain;
    std::optional<std::vector<Link>> winged;
  };

  Exits& exitsOf(SpotId id);
  void addStep(SpotId from, SpotId to, Link::Kind kind, float ticks, std::vector<Link>& links);
  void addSteps(SpotId from, std::vector<Link>& links);
  void addClimbs(SpotId from, std::vector<Link>& links);
  void addLeaps(SpotId from, int airJumps, std::vector<Link>& links);
  std::optional<Link> findLeapThrough(SpotId from, const Box& box, int airJumps);

  const Course& course_;
  Spots spots_;
  Landings landings_;
  LeapFinder finder_;
  std::size_t otherEffort_ = 0;
  std::deque<Exits> exits_;
  std::map<std::tuple<SpotId, int, bool>, std::optional<Link>> leapsThrough_;
};

}  // namespace anabasis::routes
