#pragma once

#include <cstdint>

#include "ai/tasks/TaskRunner.hpp"

namespace anabasis {

/// Something a creature does over many ticks.
class Task {
 public:
  enum class Status : std::uint8_t { Inactive, Active, Finished, Failed };

  virtual ~Task() = default;

  /// Called once, before anything else, when the entity has all its components.
  virtual void create(TaskRunner& runner) = 0;
  /// Every start() is followed by exactly one stop().
  virtual void start() = 0;
  /// Called on every tick while the task runs, including the tick on which it starts.
  virtual void update() = 0;
  virtual void stop() = 0;
  virtual Status getStatus() const = 0;
};

}  // namespace anabasis
