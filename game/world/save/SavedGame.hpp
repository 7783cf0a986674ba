#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "core/Difficulty.hpp"
#include "data/Value.hpp"
#include "world/simulation/Progress.hpp"
#include "world/view/Tally.hpp"

namespace anabasis {

/// A place in the campaign from which it can go on. As constructed, it is a new game.
struct SavedGame {
  static constexpr int format = 1;

  Difficulty difficulty = Difficulty::Normal;
  std::uint64_t seed = 1;
  /// Empty for the campaign's first.
  std::string level;
  /// A spawn id. If it is empty, or the level has lost that checkpoint, he starts the level again.
  Name checkpoint;
  Progress progress;
  /// By level, for each one that he has entered.
  std::map<std::string, Tally> tallies;
  /// He has left the last level. It goes on from that level's last checkpoint.
  bool finished = false;

  Tally total() const;
  bool operator==(const SavedGame&) const = default;
};

SavedGame readSavedGame(const Value& file);
std::string toJson(const SavedGame& game);

}  // namespace anabasis
