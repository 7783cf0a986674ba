#pragma once

#include <memory>

#include "ai/behavior/TreeRun.hpp"
#include "components/tasks/CreatureTask.hpp"

namespace anabasis {

/// Ticks a behaviour tree. After a higher task has interrupted it, the tree begins again from its
/// root.
class BehaviorTreeTask final : public CreatureTask {
 public:
  struct Options {
    Name name = "behaviorTree";
    /// Otherwise it always applies. One that yields applies while its tree is running, or when that
    /// can start and the creature is free, and leaves the rest of the time to lower tasks.
    bool yields = false;
  };

  BehaviorTreeTask(int priority, std::shared_ptr<const BehaviorTree> tree)
      : CreatureTask(priority), tree_(std::move(tree)) {}
  BehaviorTreeTask(int priority, std::shared_ptr<const BehaviorTree> tree, const Options& options)
      : CreatureTask(priority), tree_(std::move(tree)), options_(options) {}

  int getPriority() const override {
    if (!options_.yields || isRunning(BehaviorTree::root)) {
      return priorityUnless({});
    }
    if (movement().isRooted() || movement().isInFlight()) {
      return priorityUnless(
          {movement().isRooted() ? Rejection::Cause::Busy : Rejection::Cause::InFlight});
    }
    const Rejection far = perception().whyOutOfRange(perception().noticeRange(false));
    return priorityUnless(far ? far
                              : Rejection::unless(run_->canStart(BehaviorTree::root),
                                                  Rejection::Cause::TreeCannotStart));
  }
  Name getName() const override { return options_.name; }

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
  Options options_;
  std::unique_ptr<TreeRun> run_;
};

}  // namespace anabasis
