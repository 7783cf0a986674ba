#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "world/run/Run.hpp"
#include "world/workbench/Sandbox.hpp"
#include "world/workbench/TokenTimeline.hpp"

namespace anabasis {

/// One level of a run, with its recorded input, so that it can be rewound, replayed and changed.
///
/// Until something is changed it only passes the input on to the run. From then on it is an
/// experiment in a Sandbox, while the run is suspended. So no cheat can reach a save.
class Workbench {
 public:
  /// All that has happened, from which any tick can be simulated again.
  struct Tape {
    std::vector<InputFrame> inputs;
    /// A snapshot of the level's start, then one for each reload.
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
  /// Joins a run at any tick, without changing it. `played` is the run's input so far, from which
  /// the level is simulated once more to fill the tape, the score and the timeline.
  Workbench(std::shared_ptr<const LoadedContent> loaded, Run& run, const InputScript& played);

  /// While it is replaying, the recorded input is used in place of `live`.
  void tick(InputFrame live);
  /// Simulates up to any tick of the tape: from here, or from the last snapshot before it.
  void seek(Ticks tick);
  /// Discards the tape after now(), so that live input counts again.
  void takeOver();

  /// Spawns a creature at `foot` or a little above. Returns its id, or none if it has no room.
  std::optional<Name> spawn(const Definition& kind, Vec2 foot);
  /// Puts the hero at roomForHeroAt(`point`). Returns why not, or nothing if it is done. A refusal
  /// begins no experiment.
  std::optional<std::string_view> putHero(Vec2 point);
  /// Continues from this tick with new content. The token pools are rebuilt empty.
  void reload(std::shared_ptr<const LoadedContent> loaded);
  /// Plays the whole tape against the newest content, and then goes back to its start.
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

  /// Any non-const call may replace it.
  const Simulation& simulation() const {
    return sandbox_ ? sandbox_->simulation() : run_.simulation();
  }
  /// The content and level that simulation() was built from.
  const std::shared_ptr<const LoadedContent>& loadedContent() const;
  /// Rises with every change to simulation() other than a call of tick(): once for a restored
  /// snapshot or a spawn, and once for each tick that seek() simulates.
  int revision() const { return revision_; }
  const Tape& tape() const { return tape_; }
  const TokenTimeline& timeline() const { return timeline_; }
  /// What the latest replayWithChanges() found.
  const std::optional<Comparison>& comparison() const { return comparison_; }

  [[deprecated("use loadedContent")]] const auto& edition() const { return loadedContent(); }
  [[deprecated("use revision")]] int cuts() const { return revision(); }

 private:
  struct SuspendedRun {
    Tape tape;
    TokenTimeline timeline;
  };

  /// Replaces the sandbox. The first call suspends the run.
  void restore(const Snapshot& snapshot);
  void beginExperiment();
  void goBackTo(Ticks tick);
  void placeDebugSpawns();
  /// Replaces the reloads recorded after now() with one reload of the newest content, now.
  void forgetLaterReloads();

  Run& run_;
  Tape tape_;
  TokenTimeline timeline_;
  Scorecard score_;
  std::unique_ptr<Sandbox> sandbox_;
  /// The tape and timeline as they were when the experiment began.
  SuspendedRun suspendedRun_;
  std::optional<Comparison> comparison_;
  bool protectsHero_ = false;
  int revision_ = 0;
};

}  // namespace anabasis
