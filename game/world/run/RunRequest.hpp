#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "data/ContentFiles.hpp"
#include "world/run/BotStyle.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {

/// The options that the game and the simulator share, as the command line gave them.
struct RunRequest {
  std::string level;
  std::optional<std::uint64_t> seed;
  std::optional<Difficulty> difficulty;
  std::optional<Ticks> ticks;
  bool invulnerable = false;
  bool noTokens = false;
  std::filesystem::path input;
  std::filesystem::path record;
  /// The last content folder, which wins over the others.
  std::filesystem::path content;
  bool campaign = false;
  /// It plays in place of a person or an input file.
  std::optional<BotStyle> bot;
  /// The content folders that were given before `content`, in their order.
  std::vector<std::filesystem::path> earlierContent = {};
};

/// All the content folders, for ContentFiles::withMods().
std::vector<std::filesystem::path> contentFoldersOf(const RunRequest& request);
/// Lays `folder` over those that the request has. An empty path adds nothing.
void addContentFolder(RunRequest& request, const std::filesystem::path& folder);

/// Reads the input file, if there is one. Whatever the command line says overrides what it says.
/// A level file that is not where the recording says is looked for beside the recording.
Recording planRun(const RunRequest& request);

/// Writes the recording that `request` asks for. A level file is named by its whole path, so that
/// it replays from any folder.
void recordRun(Recording recording, const RunRequest& request, const ContentFiles& files);

}  // namespace anabasis
