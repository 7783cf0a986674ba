#pragma once

#include <filesystem>

#include "world/RunRequest.hpp"

namespace anabasis {

/// The command line.
struct Options {
  RunRequest run;
  std::filesystem::path screenshot;
  int framesPerSecond = 60;
  bool frameStats = false;
  bool trace = false;

  /// A scripted run ends by itself, as it would in the simulator, and never waits for focus.
  bool scripted() const { return run.ticks || !run.input.empty(); }
  /// Only a person's own play, by the game's own rules, sets a best score.
  bool keepsScores() const {
    return !scripted() && !run.invulnerable && !run.noTokens && run.content.empty();
  }
  /// Nobody is watching: only the last frame is wanted.
  bool flatOut() const { return run.ticks && !screenshot.empty() && !frameStats; }
};

}  // namespace anabasis
