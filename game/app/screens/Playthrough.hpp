#pragma once

#include <memory>
#include <optional>

#include "app/screens/Options.hpp"
#include "bot/Bot.hpp"
#include "world/workbench/Workbench.hpp"

namespace anabasis {

/// One Run, with its recording and its trace. It knows nothing of the window.
class Playthrough {
 public:
  /// `content` and `options` must outlive it.
  Playthrough(const Content& content, const Options& options, Recording plan);

  /// With an input file or a bot, `keys` is ignored.
  void tick(InputFrame keys);
  /// Whether the last level or the planned ticks are over.
  bool isOver() const;
  bool isBetweenLevels() const { return !isExperiment() && run_.levelIsFinished() && !isOver(); }
  /// Call it between levels. It replaces simulation().
  void enterNextLevel();
  /// Writes the recording and prints the trace's last line, where they are wanted.
  void conclude();

  const Run& run() const { return run_; }
  const InputScript& inputs() const { return recording_.inputs; }
  /// During one of the inspector's experiments this is not the run's, which stands still.
  const Simulation& simulation() const { return bench_ ? bench_->simulation() : run_.simulation(); }
  /// The content and level that simulation() was built from.
  const std::shared_ptr<const LoadedContent>& loadedContent() const {
    return bench_ ? bench_->loadedContent() : loaded_;
  }

  /// The first call in a level builds it from the recording, which simulates the level so far once
  /// more. Ticks then go through it until the level is left.
  Workbench& bench();
  bool hasBench() const { return bench_ != nullptr; }
  /// The Workbench's answers, without building one.
  bool isExperiment() const { return bench_ && bench_->isExperiment(); }
  bool isReplaying() const { return bench_ && bench_->isReplaying(); }
  int revision() const { return bench_ ? bench_->revision() : 0; }

 private:
  void beginLevel();
  void createBot();
  /// The keys, or what the bot does instead.
  InputFrame liveInput(InputFrame keys);

  const Content& content_;
  const Options& options_;
  Recording recording_;
  Run run_;
  /// The run's own content and current level.
  std::shared_ptr<const LoadedContent> loaded_;
  /// Null until the inspector asks for it.
  std::unique_ptr<Workbench> bench_;
  /// Keeps alive the content that the bot refers to. A seek or a reload invalidates the bot's
  /// memory, so it is then created again.
  std::shared_ptr<const LoadedContent> botContent_;
  int botRevision_ = 0;
  std::optional<Bot> bot_;
};

}  // namespace anabasis
