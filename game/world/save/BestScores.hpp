#pragma once

#include <filesystem>
#include <map>
#include <ostream>
#include <string>

#include "core/Difficulty.hpp"

namespace anabasis {

/// The best score of each level with waves, on each difficulty, kept in one file. Trouble with the
/// file is a warning and never stops the game, and a file that cannot be read is left as it is.
class BestScores {
 public:
  /// With an empty path, scores last only as long as this object. `warnings` must outlive it.
  BestScores(std::filesystem::path file, std::ostream& warnings);

  /// Under the XDG data directory. Empty for a user with no home.
  static std::filesystem::path usualFile();

  int of(const std::string& level, Difficulty difficulty) const;
  /// Keeps the score if it is the best, and saves it at once.
  void offer(const std::string& level, Difficulty difficulty, int score);

 private:
  void load();
  void save() const;

  std::filesystem::path file_;
  std::ostream& warnings_;
  std::map<std::string, PerDifficulty<int>> scores_;
};

}  // namespace anabasis
