#pragma once

#include "components/tasks/PlatformWanderTask.hpp"

namespace anabasis {

/// A platform wander that keeps within its radius of where the creature first stood, however
/// often it is restarted.
class BoundedPlatformWanderTask final : public PlatformWanderTask {
 public:
  using PlatformWanderTask::PlatformWanderTask;

  void create(TaskRunner& runner) override {
    PlatformWanderTask::create(runner);
    post_ = entity().position();
  }

 protected:
  Vec2 chooseHome() const override { return post_; }

 private:
  Vec2 post_;
};

}  // namespace anabasis
