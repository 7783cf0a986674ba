#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "world/run/Run.hpp"
#include "world/workbench/Sandbox.hpp"
#include "world/workbench/TokenTimeline.hpp"

namespace anabasis {

/// One level of a run, with its recorded input, so that it can be gone over again and changed.
///
/// Until something is changed it only passes the input on to the run. From then on it is an
/// experiment in a simulation of its own, while the run stands still. So no cheat can reach a save.
class Workbench {
 public:
  /// All that has happened, from which any tick can be simulated again.
  struct Tape {
    std::vector<InputFrame> inputs;
    /// The level's start, then each reload.
    std::vector<Snapshot> openings;
    std::vector<DebugSpawn> guests;
    /// At the end of the input, when it was last played through.
    Scorecard score;
  };

  struct Comparison {
    Scorecard before;
    Scorecard after;
  };

  /// The run's current level must not have ticked yet. Both must outlive it.
  Workbench(const Content& content, Run& run);

  /// While it is replaying, the recorded input is used in place of `live`.
  void tick(InputFrame live);
  /// Simulates up to any tick of the tape: from here, or from the last opening before it.
  void seek(Ticks tick);
  /// Forgets the tape's future, so that live input counts again.
  void takeOver();

  /// Brings in a creature at `foot` or a little above. Returns its id, or none if it has no room.
  std::optional<Name> spawn(const Definition& kind, Vec2 foot);
  /// The fight goes on under new rules from here, with new pools: no token outlives a reload.
  void reload(std::shared_ptr<const LoadedContent> edition);
  /// Plays the whole tape against the newest edition, and then goes back to its start.
  void replayWithChanges();
  /// Holds Button::Invulnerable with all live input.
  void protectHero(bool protects);
  /// Drops the experiment. The run goes on from where it was left.
  void returnToTheRun();

  bool isExperiment() const { return sandbox_ != nullptr; }
  bool protectsHero() const { return protectsHero_; }
  bool isReplaying() const { return now() < length() && isRunning(); }
  bool isRunning() const { return simulation().outcome() == Outcome::Running; }
  Ticks now() const { return simulation().ticks(); }
  Ticks length() const { return static_cast<Ticks>(tape_.inputs.size()); }

  /// Any call above may replace it.
  const Simulation& simulation() const {
    return sandbox_ ? sandbox_->simulation() : run_.simulation();
  }
  /// The one that simulation() plays by.
  const std::shared_ptr<const LoadedContent>& edition() const;
  /// It changes whenever simulation() does by anything but one plain tick.
  int cuts() const { return cuts_; }
  const Tape& tape() const { return tape_; }
  const TokenTimeline& timeline() const { return timeline_; }
  /// What the latest replayWithChanges() found.
  const std::optional<Comparison>& comparison() const { return comparison_; }

 private:
  struct Bookmark {
    Tape tape;
    TokenTimeline timeline;
  };

  /// Starts a new take, and with the first, the experiment.
  void open(const Snapshot& snapshot);
  void beginExperiment();
  void goBackTo(Ticks tick);
  void placeDebugSpawns();
  /// What follows a change to the past can no longer follow, but the newest edition stays in force.
  void forgetLaterReloads();

  Run& run_;
  Tape tape_;
  TokenTimeline timeline_;
  Scorecard score_;
  std::unique_ptr<Sandbox> sandbox_;
  /// Where the run was left.
  Bookmark bookmark_;
  std::optional<Comparison> comparison_;
  bool protectsHero_ = false;
  int cuts_ = 0;
};

}  // namespace anabasis
