#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/run/Recording.hpp"
#include "world/save/SavedGame.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// One level, or the campaign's levels one after another.
class Run {
 public:
  /// Starts where `plan` does; the caller passes its inputs to tick(). `content` must outlive it.
  Run(const Content& content, const Recording& plan);
  /// Plays one level that has been read already.
  Run(const Content& content, Level level, const RunSettings& settings);

  /// Does nothing while the level is finished.
  void tick(InputFrame input);
  bool levelIsFinished() const { return simulation_->outcome() == Outcome::Finished; }
  /// Call it when the level is finished and the run is not. It replaces simulation(). A bad level
  /// file is a DataError, and changes nothing.
  void enterNextLevel();

  /// Finished only once the last level is.
  Outcome outcome() const;
  /// ticks(), levelBeganAt() and deaths() count from the start of this run, not of its save.
  Ticks ticks() const { return levelBeganAt_ + simulation_->ticks(); }
  Ticks levelBeganAt() const { return levelBeganAt_; }
  int deaths() const { return earlierDeaths_ + simulation_->tally().deaths; }
  /// The current level's tally, including play from before the save.
  Tally levelTally() const;

  bool isCampaign() const { return !levels_.empty(); }
  /// The game as it is now, at the last checkpoint; after an exit, at the start of the next level.
  SavedGame savedGame() const;
  /// The game as it was when the current level was entered.
  const SavedGame& levelStart() const { return start_; }
  /// Whether the latest tick reached a checkpoint or an exit, made a purchase, respawned the hero
  /// or advanced the quest. Always false outside the campaign.
  bool isWorthSaving() const { return worthSaving_; }

  const Simulation& simulation() const { return *simulation_; }
  /// For tests and tools that change the simulation.
  Simulation& simulation() { return *simulation_; }

 private:
  void enter(SavedGame start);
  bool isLastLevel() const { return levels_.empty() || start_.level == levels_.back(); }

  const Content& content_;
  RunSettings settings_;
  /// Empty outside the campaign.
  std::vector<std::string> levels_;
  /// The game as it was when the current level was entered.
  SavedGame start_;
  std::unique_ptr<Simulation> simulation_;
  Ticks levelBeganAt_ = 0;
  int earlierDeaths_ = 0;
  bool worthSaving_ = false;
};

/// The plan of a campaign run that starts from `game`. A default SavedGame is a new game.
Recording campaignFrom(const SavedGame& game);

}  // namespace anabasis
