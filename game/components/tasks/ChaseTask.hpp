#pragma once

#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

/// Runs or flies at a target that is in view. It gives up farther away than it starts, so that a
/// target on the edge of its view does not make it dither.
class ChaseTask final : public CreatureTask {
 public:
  explicit ChaseTask(int priority = 10) : CreatureTask(priority) {}

  int getPriority() const override { return priorityHere(); }
  Rejection whyNotAt(std::optional<float> distance) const override;
  Name getName() const override { return "chase"; }

  void start() override;
  void update() override { pursue(); }
};

}  // namespace anabasis
