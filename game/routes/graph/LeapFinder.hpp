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
    /// On to a ladder or off it, at its top or its bottom.
    Climb,
    Leap
  };

  Kind kind = Kind::Along;
  SpotId from = none;
  SpotId to = none;
  /// About the ticks that it takes, and more for what is showy or needs a wait.
  float cost = 0.0F;
  /// Those that it crosses.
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

  /// The first of `leaps` that lands him, touching `through` on the way if that is given.
  std::optional<MoveLink> find(SpotId from, SpotId aim, const std::vector<Leap>& leaps,
                               const std::optional<Box>& through);
  /// How many ticks it has imagined, ever.
  std::size_t effort() const { return effort_; }

 private:
  /// When lifts are involved: a few ages at which to leave, and the wait for one.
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
