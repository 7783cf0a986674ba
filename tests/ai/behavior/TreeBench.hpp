#pragma once

#include <string>
#include <vector>

#include "ai/behavior/TreeRun.hpp"
#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// A field of every type, for a test to set. Trees know it as "Dials".
struct DialsComponent final : Component {
  float level = 0.0F;
  float limit = 0.0F;
  bool on = false;
  Name mood;
  const void* pet = nullptr;
  std::size_t coins = 0;
};

/// One entity that runs a tree, with no game around it. Its only action is
/// `{step: {id, takes, fails, refuses}}`, which runs for `takes` ticks, or for ever.
class TreeBench {
 public:
  using Files = std::vector<std::pair<std::string, std::string>>;

  /// The tree is main.behavior, and can look up `others`, by name and text.
  explicit TreeBench(const std::string& tree, const Files& others = {});

  NodeStatus tick() { return run_->tick(); }
  /// One letter a tick: R, S or F.
  std::string ticks(int count);
  /// "+a" for each start and "-a" for each stop since the last call, with spaces between.
  std::string takeCalls();

  TreeRun& run() { return *run_; }
  const BehaviorTree& tree() const { return *tree_; }
  DialsComponent& dials() { return dials_; }
  const journal::Entries& journal() const { return scene_.journal(); }

 private:
  std::vector<std::string> calls_;
  Scene scene_;
  Entity& entity_;
  DialsComponent& dials_;
  std::shared_ptr<const BehaviorTree> tree_;
  std::unique_ptr<TreeRun> run_;
};

/// A tree of every kind of node, at most `depth` deep. `leaf` and `condition` write the game's own
/// words: an action, and the keys of a test.
std::string randomTree(Random& random, int depth, const std::function<std::string()>& leaf,
                       const std::function<std::string()>& condition);

}  // namespace anabasis
