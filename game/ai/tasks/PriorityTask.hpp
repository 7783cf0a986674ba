#pragma once

#include "ai/tasks/Task.hpp"
#include "core/Name.hpp"
#include "core/StateHash.hpp"

namespace anabasis {

/// A task that competes with its creature's other tasks.
class PriorityTask : public virtual Task {
 public:
  /// Any negative priority means that the task does not apply.
  static constexpr int notApplicable = -1;

  /// The task's priority now. Asked once a tick, running or not. It must have no side effects: no
  /// random draw, no planning and no token request.
  virtual int getPriority() const = 0;
  /// The task's name, as the trace shows it.
  virtual Name getName() const = 0;
  /// Adds the state that the task keeps from tick to tick to the hash.
  virtual void addTo(StateHash& /*hash*/) const {}
};

}  // namespace anabasis
