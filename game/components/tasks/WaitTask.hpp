#pragma once

#include "ai/tasks/DefaultTask.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

/// Does nothing, and is Finished once its duration has passed. A zero duration is over at once.
class WaitTask final : public DefaultTask {
 public:
  explicit WaitTask(Ticks duration = 0) : duration_(duration) {}

  /// Sets the duration for the next start().
  void setDuration(Ticks duration) { duration_ = duration; }

  void start() override;
  void update() override;

 private:
  Ticks duration_;
  Ticks endsAt_ = 0;
};

}  // namespace anabasis
