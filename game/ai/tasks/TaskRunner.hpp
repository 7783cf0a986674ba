#pragma once

namespace anabasis {

class Entity;

/// What a task is given, so that it can reach its entity.
class TaskRunner {
 public:
  virtual ~TaskRunner() = default;
  virtual Entity& getEntity() const = 0;
};

}  // namespace anabasis
