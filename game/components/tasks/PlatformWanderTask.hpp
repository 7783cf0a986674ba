#pragma once

#include "components/tasks/WanderTask.hpp"

namespace anabasis {

/// A wander that probes the floor with rays cast down ahead of the feet, and picks only points on
/// the platform where it stands.
class PlatformWanderTask : public WanderTask {
 public:
  using WanderTask::WanderTask;

 protected:
  Vec2 reachable(Vec2 point) const override;
};

}  // namespace anabasis
