#pragma once

#include "components/tasks/CreatureTask.hpp"
#include "components/tasks/MovementTask.hpp"
#include "components/tasks/WaitTask.hpp"

namespace anabasis {

struct WanderSettings {
  int priority = 1;
  /// How far the creature strays from where the wander began, in tiles.
  float radius = 3.0F;
  /// Each pause lasts between half and one and a half times this.
  Ticks pause = 2 * ticksPerSecond;
};

/// Goes to a random point nearby, waits, and repeats. It always applies.
class WanderTask : public CreatureTask {
 public:
  explicit WanderTask(const WanderSettings& settings = {})
      : CreatureTask(settings.priority), settings_(settings) {}

  int getPriority() const override { return priorityIf(true); }
  Name getName() const override { return "wander"; }

  void create(TaskRunner& runner) override;
  void start() override;
  void update() override;
  void stop() override;

 protected:
  /// The centre of the points that the task picks, asked at each start().
  virtual Vec2 chooseHome() const { return entity().position(); }
  /// Lets a subclass replace a picked point with one that the creature can reach.
  virtual Vec2 reachable(Vec2 point) const { return point; }

 private:
  void walk();
  void pause();

  WanderSettings settings_;
  Ticks createdAt_ = 0;
  Vec2 home_;
  MovementTask walking_;
  WaitTask waiting_;
  Task* step_ = nullptr;
};

}  // namespace anabasis
