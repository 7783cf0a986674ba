#pragma once

#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

/// Stops and faces a target that is within range and in sight.
class StandStillTask : public CreatureTask {
 public:
  StandStillTask(int priority, float range, const Name& clip = "talk")
      : CreatureTask(priority), range_(range), pose_{clip} {}

  int getPriority() const override { return priorityHere(); }
  Rejection whyNotAt(std::optional<float> distance) const override;
  Name getName() const override { return "standStill"; }

  void start() override;
  void update() override;
  void stop() override;

 protected:
  float range() const { return range_; }

 private:
  float range_;
  StandingPose pose_;
};

}  // namespace anabasis
