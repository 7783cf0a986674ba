#pragma once

#include "ai/tasks/Task.hpp"

namespace anabasis {

/// The bookkeeping that every task needs: its status and its owner.
class DefaultTask : public virtual Task {
 public:
  void create(TaskRunner& runner) override { owner_ = &runner; }
  void start() override { status_ = Status::Active; }
  void update() override {}
  void stop() override { status_ = Status::Inactive; }
  Status getStatus() const override { return status_; }

  /// The runner that owns this task. Null before create().
  TaskRunner* getOwner() const { return owner_; }

 protected:
  DefaultTask() = default;

  Entity& entity() const { return owner_->getEntity(); }
  void setStatus(Status status) { status_ = status; }

 private:
  TaskRunner* owner_ = nullptr;
  Status status_ = Status::Inactive;
};

}  // namespace anabasis
