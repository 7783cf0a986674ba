#include "world/save/CampaignSave.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/CampaignReader.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "data/WriteFile.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

using LevelNames = std::vector<std::string>;

/// The campaign that last stored the save in a folder. Its file has a line for each member.
struct SaveOwner {
  static constexpr const char* fileName = "owner.txt";

  std::string levels;
  fs::path source;

  static SaveOwner of(const LevelNames& levels, const fs::path& source) {
    std::string line = fmt::format("{}", fmt::join(levels, "/"));
    std::ranges::replace(line, '\n', ' ');
    return {std::move(line), source};
  }
  static std::optional<SaveOwner> read(const fs::path& folder) {
    std::ifstream stream{folder / fileName, std::ios::binary};
    std::string line;
    std::string rest;
    if (!std::getline(stream, line) || !std::getline(stream, rest, '\0') || !rest.ends_with('\n')) {
      return std::nullopt;
    }
    rest.pop_back();
    return SaveOwner{std::move(line), std::move(rest)};
  }
  void write(const fs::path& folder) const {
    writeUserFile(folder / fileName, fmt::format("{}\n{}\n", levels, source.string()));
  }
  bool operator==(const SaveOwner&) const = default;
};

std::optional<SavedGame> readSaveIfWhole(const fs::path& file) {
  try {
    return readSavedGame(readJsonFile(file));
  } catch (const DataError&) {
    return std::nullopt;
  }
}

std::set<fs::path> sortedEntriesOf(const fs::path& folder) {
  std::error_code missing;
  return {fs::directory_iterator{folder, missing}, fs::directory_iterator{}};
}

LevelNames::const_iterator findLevelIn(const LevelNames& levels, const std::string& level) {
  return std::ranges::find(levels, lowerCase(level), lowerCase);
}

bool canContinueIn(const LevelNames& levels, const SavedGame& game) {
  return game.level.empty() || findLevelIn(levels, game.level) != levels.end();
}

bool wasPlayedOnlyIn(const LevelNames& levels, const SavedGame& game) {
  return canContinueIn(levels, game) && std::ranges::all_of(game.tallies, [&](const auto& tally) {
           return findLevelIn(levels, tally.first) != levels.end();
         });
}

/// A campaign keeps its folder when its list of levels is edited, or when it is moved.
fs::path saveFolderOf(const LevelNames& levels, const fs::path& source, const fs::path& campaigns,
                      const fs::path& saveName) {
  const SaveOwner wanted = SaveOwner::of(levels, source);
  fs::path found;
  for (const fs::path& folder : sortedEntriesOf(campaigns)) {
    const std::optional<SaveOwner> owner = SaveOwner::read(folder);
    if (owner == wanted) {
      return folder;
    }
    if (std::error_code unused;
        owner && owner->levels == wanted.levels && !fs::exists(owner->source, unused)) {
      found = folder;
    } else if (owner && owner->source == source) {
      const std::optional<SavedGame> game = readSaveIfWhole(folder / saveName);
      found = !game || canContinueIn(levels, *game) ? folder : found;
    }
  }
  for (int number = 1; found.empty(); ++number) {
    const fs::path folder =
        campaigns / fmt::format("{}-{}", source.parent_path().filename().string(), number);
    found = SaveOwner::read(folder) ? fs::path{} : folder;
  }
  return found;
}

}  // namespace

CampaignSave::CampaignSave(const fs::path& shippedSave, const Content& content)
    : shippedSave_(shippedSave),
      levels_(content.campaign()),
      source_(content.files().locate("campaign.json")),
      folder_(shippedSave.parent_path()) {
  const ContentFiles shipped = ContentFiles::shipped();
  shippedLevels_ = readCampaign(shipped.read("campaign.json"), shipped);
  if (!shippedSave.empty() && source_ != shipped.locate("campaign.json")) {
    folder_ = saveFolderOf(levels_, source_, folder_ / "campaigns", shippedSave.filename());
  }
}

SaveFile CampaignSave::file() const {
  return {folder_ / shippedSave_.filename(), levels_};
}

SaveFile::Loaded CampaignSave::load() const {
  SaveFile::Loaded loaded = file().load();
  if (loaded.game || shippedSave_.empty() || SaveOwner::read(folder_)) {
    return loaded;
  }
  loaded.game = findSharedSave();
  // Another campaign's save is worth a warning only if it explains why there is no game.
  if (loaded.game && readSaveIfWhole(file().path())) {
    return {.game = std::move(loaded.game)};
  }
  return loaded;
}

std::optional<SavedGame> CampaignSave::findSharedSave() const {
  const SaveFile shared{shippedSave_, shippedLevels_};
  std::error_code unused;
  std::vector<fs::path> files;
  for (const fs::path& file : sortedEntriesOf(shared.path().parent_path())) {
    const auto wasRenamedFrom = [&file](const fs::path& name) {
      return file.stem() == name.filename();
    };
    if (wasRenamedFrom(shared.path()) || wasRenamedFrom(shared.backupPath())) {
      files.push_back(file);
    }
  }
  // A backup can have the same time as its save, whose name sorts after it.
  std::ranges::sort(files, std::greater{}, [&unused](const fs::path& file) {
    return std::pair{fs::last_write_time(file, unused), file};
  });
  // The shipped campaign has tried the backup already, if the save was damaged.
  const bool needsBackup =
      !isShipped() && fs::exists(shared.path(), unused) && !readSaveIfWhole(shared.path());
  files.insert(files.begin(), needsBackup ? shared.backupPath() : shared.path());

  const bool shippedHasStored = SaveOwner::read(shippedSave_.parent_path()).has_value();
  for (const fs::path& file : files) {
    std::optional<SavedGame> game = readSaveIfWhole(file);
    if (!game || !canContinueIn(levels_, *game)) {
      continue;
    }
    // A game that either campaign could have played is offered to both, until one has stored it.
    if (!wasPlayedOnlyIn(shippedLevels_, *game) ||
        (!shippedHasStored && wasPlayedOnlyIn(levels_, *game))) {
      game->level = game->level.empty() ? "" : *findLevelIn(levels_, game->level);
      return game;
    }
  }
  return std::nullopt;
}

std::string CampaignSave::store(const SavedGame& game) const {
  const SaveFile save = file();
  const std::optional<SaveOwner> lastOwner = SaveOwner::read(folder_);
  if (const std::optional<SavedGame> last = readSaveIfWhole(save.path());
      last && isShipped() &&
      !(lastOwner ? canContinueIn(levels_, *last) : wasPlayedOnlyIn(levels_, *last))) {
    setAsideAs(save.path(), "other-campaign");
  }
  std::string details = save.store(game);
  // Last, because it ends the search for a shared save.
  if (const SaveOwner owner = SaveOwner::of(levels_, source_); lastOwner != owner) {
    owner.write(folder_);
  }
  return details;
}

}  // namespace anabasis
