#pragma once

#include "ai/tasks/AITaskComponent.hpp"
#include "components/movement/Crowd.hpp"
#include "entities/Scene.hpp"
#include "support/Printing.hpp"

namespace anabasis {

/// One creature and its target on a real Box2D platform, with no content files. The clock moves
/// only when a test moves it.
class TaskBench {
 public:
  /// The platform's top is at y = 1, from x = 10 to x = 10 + `platformWidth`, with a drop at each
  /// end. The creature starts in its middle, and the target far out of view.
  explicit TaskBench(int platformWidth = 40, std::uint64_t seed = 1);

  /// The creature enters the scene on the first run(), so components can be added until then.
  template <class Type, class... Arguments>
  Type& addTask(Arguments&&... arguments) {
    auto task = std::make_unique<Type>(std::forward<Arguments>(arguments)...);
    Type& result = *task;
    tasks().addTask(std::move(task));
    return result;
  }

  /// Puts the target this many tiles to the right of the creature.
  void placeTarget(float offset) { target_.placeAt(creature_.position() + Vec2{offset, 0.0F}); }
  void run(Ticks ticks = 1);

  Scene& scene() { return scene_; }
  Entity& creature() { return creature_; }
  Entity& target() { return target_; }
  AITaskComponent& tasks();

 private:
  Crowd crowd_;
  Scene scene_;
  Entity& target_;
  Entity& creature_;
};

}  // namespace anabasis
