#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/InputFrame.hpp"
#include "data/Value.hpp"
#include "world/save/SavedGame.hpp"
#include "world/simulation/RunSettings.hpp"

namespace anabasis {

/// The default length of a scripted run.
inline constexpr Ticks usualRun = 60 * ticksPerSecond;
inline constexpr Ticks usualBotRun = 60 * usualRun;
/// No run is longer: about 190 days.
inline constexpr Ticks longestRun = 1'000'000'000;

/// What is held on each tick of a run.
class InputScript {
 public:
  struct Change {
    Ticks tick = 0;
    InputFrame held;
  };

  /// `held` lasts from `tick` on. Ticks must not go backwards.
  void hold(Ticks tick, InputFrame held);
  /// Starts over every `period` ticks. Call it after the last hold().
  void repeatEvery(Ticks period) { period_ = period; }
  InputFrame at(Ticks tick) const;
  const std::vector<Change>& changes() const { return changes_; }
  std::optional<Ticks> period() const { return period_; }

 private:
  std::vector<Change> changes_;
  std::optional<Ticks> period_;
};

/// An input file. One made by --record also says where and how the run began, and how long it was.
struct Recording {
  InputScript inputs;
  /// A level's name or file. Empty in a plain input file.
  std::string level;
  RunSettings settings;
  std::optional<Ticks> ticks;
  /// Where in the campaign it begins, in place of `level`. `settings` has the seed and difficulty.
  std::optional<SavedGame> campaign;
};

Recording readRecording(const Value& file);
std::string toJson(const Recording& recording);
/// Leaves an older file whole if the write fails, which is a DataError.
void writeRecording(const Recording& recording, const std::filesystem::path& path);

}  // namespace anabasis
