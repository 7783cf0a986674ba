#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "core/Difficulty.hpp"
#include "data/Value.hpp"
#include "world/simulation/Progress.hpp"
#include "world/view/Tally.hpp"

namespace anabasis {

/// The state from which a campaign resumes. The default is a new game.
struct SavedGame {
  static constexpr int format = 1;

  Difficulty difficulty = Difficulty::Normal;
  std::uint64_t seed = 1;
  /// Empty for the campaign's first level.
  std::string level;
  /// A spawn id. If it is empty or no longer in the level, the level starts again.
  Name checkpoint;
  Progress progress;
  /// By level, for each one entered so far.
  std::map<std::string, Tally> tallies;
  /// The last level is finished. Play resumes from its last checkpoint.
  bool finished = false;

  Tally total() const;
  bool operator==(const SavedGame&) const = default;
};

SavedGame readSavedGame(const Value& file);
std::string toJson(const SavedGame& game);

}  // namespace anabasis
