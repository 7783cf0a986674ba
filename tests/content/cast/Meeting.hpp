#pragma once

#include <string>
#include <vector>

#include "support/Scenario.hpp"

namespace anabasis {

struct MeetingPlan {
  std::string kind;
  /// From the hero's feet to the creature's, in tiles.
  float distance = 1.5F;
  float height = 0.0F;
  /// Which side of the hero the creature is on.
  Facing side = Facing::Right;
  RunSettings settings;
};

/// The hero and one creature, face to face in the middle of a hall.
class Meeting : public Scenario {
 public:
  explicit Meeting(const MeetingPlan& plan, const Progress& progress = {});

  Entity& creature() const { return entity(plan_.kind); }
  /// Swaps left and right if the creature is on the left, so that Right is always towards it.
  InputFrame mirrored(InputFrame buttons) const;
  /// Puts both back where they began.
  void regroup() const;
  /// Runs, and regroups before every tick.
  void runOnTheSpot(Ticks ticks);

 private:
  MeetingPlan plan_;
};

/// The amounts that `cause` has taken from anybody, from tick `since` on.
std::vector<int> amountsDealt(const Scenario& scenario, const Name& cause, Ticks since = 0);

}  // namespace anabasis
