#pragma once

#include <filesystem>

#include "world/run/RunRequest.hpp"

namespace anabasis {

/// The command line.
struct Options {
  RunRequest run;
  std::filesystem::path screenshot;
  /// This many ticks are run as fast as possible, unseen and unheard.
  Ticks skip = 0;
  /// Unless it is 0, the run goes flat out, and one frame is drawn and timed in this many ticks.
  Ticks ticksPerSample = 0;
  /// 0 leaves the pace to the display.
  int framesPerSecond = 0;
  bool frameStats = false;
  bool trace = false;
  bool inspect = false;
  /// Unless it is empty, each sampled frame is saved in this folder.
  std::filesystem::path film;

  /// A scripted run ends by itself, as it would in the simulator, and never waits for focus.
  bool scripted() const { return run.ticks || !run.input.empty() || run.bot; }
  /// Only a person's own play, by the game's own rules, sets a best score.
  bool keepsScores() const {
    return !scripted() && !run.invulnerable && !run.noTokens && run.content.empty();
  }
  /// The content folder's own name, under which its records are kept. Empty without one.
  std::string modName() const {
    return run.content.empty() ? std::string{}
                               : (std::filesystem::absolute(run.content) / "")
                                     .lexically_normal()
                                     .parent_path()
                                     .filename()
                                     .string();
  }
  /// Nobody is watching: only the last frame is wanted.
  bool flatOut() const { return run.ticks && !screenshot.empty() && !frameStats; }
};

/// Where the player's own files are. With an empty path, nothing of that kind is kept.
struct UserFiles {
  std::filesystem::path save;
  std::filesystem::path settings;
  std::filesystem::path scores;
  /// Makes `save` the shipped campaign's alone: see CampaignSave.
  bool savePerCampaign = false;
  /// The times and medals of the challenges.
  std::filesystem::path records;
  /// The folder of the mods that the title screen offers.
  std::filesystem::path mods;
};

}  // namespace anabasis
