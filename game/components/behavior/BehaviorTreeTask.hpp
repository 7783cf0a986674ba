#pragma once

#include <memory>

#include "ai/behavior/TreeRun.hpp"
#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

/// Ticks a behaviour tree. It always applies, so only a higher task interrupts it, and after that
/// the tree begins again from its root.
class BehaviorTreeTask final : public CreatureTask {
 public:
  BehaviorTreeTask(int priority, std::shared_ptr<const BehaviorTree> tree)
      : CreatureTask(priority), tree_(std::move(tree)) {}

  int getPriority() const override { return priorityIf(true); }
  Name getName() const override { return "behaviorTree"; }

  const BehaviorTree& tree() const { return *tree_; }
  bool isRunning(NodeIndex node) const { return run_->isRunning(node); }
  const TreeRun& run() const { return *run_; }
  void addTo(StateHash& hash) const override { run_->addTo(hash); }

  void create(TaskRunner& runner) override {
    CreatureTask::create(runner);
    run_ = std::make_unique<TreeRun>(*tree_, entity());
  }
  void update() override { run_->tick(); }
  void stop() override {
    run_->stop();
    CreatureTask::stop();
  }

 private:
  std::shared_ptr<const BehaviorTree> tree_;
  std::unique_ptr<TreeRun> run_;
};

}  // namespace anabasis
