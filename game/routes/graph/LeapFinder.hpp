#pragma once

#include <optional>
#include <vector>

#include "routes/graph/Landings.hpp"
#include "routes/graph/Leap.hpp"

namespace anabasis::routes {

/// One move between two spots.
struct MoveLink {
  enum class Kind : std::uint8_t {
    /// A step, a rung or a ride, on one floor.
    Along,
    /// A move on to a ladder or off it, at its top or its bottom.
    Climb,
    Leap
  };

  Kind kind = Kind::Along;
  SpotId from = none;
  SpotId to = none;
  /// About the ticks that the move takes, plus a penalty if it is showy or needs a wait.
  float cost = 0.0F;
  /// The indices of the level's barriers that the move crosses.
  std::vector<int> barriers;
  /// What the leap steers for. It is on the floor of `to`.
  SpotId aim = none;
  routes::Leap leap;
};

std::vector<int> barriersAlong(const Trail& trail, const LevelModel& level);

/// Tries leaps on the model, to find one that has a margin.
class LeapFinder {
 public:
  LeapFinder(const LevelModel& level, Spots& spots) : level_(level), spots_(spots) {}

  /// The first of `leaps` that lands the hero, touching `through` on the way if that is given.
  std::optional<MoveLink> find(SpotId from, SpotId aim, const std::vector<Leap>& leaps,
                               const std::optional<Box>& through);
  /// How many ticks have been simulated in total.
  std::size_t effort() const { return effort_; }

 private:
  /// When lifts are involved: a few times on the lifts' clock at which to take off, and the wait
  /// for one.
  struct Chances {
    std::vector<Ticks> ages;
    float wait = 0.0F;
  };

  Chances chancesOf(const Spot& from, const Spot& aim) const;
  std::optional<MoveLink> attempt(SpotId from, SpotId aim, const Leap& leap, Ticks age,
                                  const std::optional<Box>& through);

  const LevelModel& level_;
  Spots& spots_;
  Trail trail_;
  std::size_t effort_ = 0;
};

}  // namespace anabasis::routes
