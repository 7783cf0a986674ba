#include "world/save/SaveFile.hpp"

#include <algorithm>

#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/UserFolders.hpp"

namespace anabasis {
namespace {

/// Follows a link, so that the backup and whatever is set aside lie beside the real file. That
/// file is missing if a kill came just after it was set aside.
std::filesystem::path fileBehindLink(const std::filesystem::path& file) {
  namespace fs = std::filesystem;
  std::error_code unused;
  if (fs::is_regular_file(file, unused)) {
    return fs::canonical(file);
  }
  if (!fs::is_symlink(file, unused) || fs::exists(file, unused)) {
    return file;
  }
  const fs::path target = file.parent_path() / fs::read_symlink(file, unused);
  return wasSetAside(target) ? target : file;
}

}  // namespace

SaveFile::SaveFile(const std::filesystem::path& file, std::vector<std::string> levels)
    : file_(fileBehindLink(file)), levels_(std::move(levels)) {}

std::filesystem::path SaveFile::usualFile() {
  return userDataFile("save.json");
}

std::filesystem::path SaveFile::backupPath() const {
  return std::filesystem::path{file_}.replace_extension(".backup.json");
}

std::optional<SavedGame> SaveFile::read(const std::filesystem::path& path) const {
  if (std::error_code unused; !std::filesystem::exists(path, unused)) {
    return std::nullopt;
  }
  const Value file = readJsonFile(path);
  SavedGame game = readSavedGame(file);
  if (!game.level.empty()) {
    game.level = levels_[file.find("level")->indexIn("level", levels_)];
  }
  return game;
}

bool SaveFile::isForeign() const {
  try {
    const Value file = readJsonFile(file_);
    const Value* format = file.find("format");
    if (format != nullptr && format->integer() > SavedGame::format) {
      return true;
    }
    const std::string level = readSavedGame(file).level;
    return !level.empty() && std::ranges::count(levels_, lowerCase(level), lowerCase) == 0;
  } catch (const DataError&) {
    return false;
  }
}

std::optional<SavedGame> SaveFile::readOrSetAside(const std::filesystem::path& path,
                                                  std::string& details) const {
  try {
    return read(path);
  } catch (const DataError& error) {
    details += std::string{error.what()} + '\n';
  }
  details += "It is kept as " + setAside(path).string() + '\n';
  return std::nullopt;
}

SaveFile::Loaded SaveFile::load() const {
  Loaded loaded;
  if (file_.empty()) {
    return loaded;
  }
  try {
    loaded.game = isForeign() ? read(file_) : readOrSetAside(file_, loaded.details);
  } catch (const DataError& error) {
    loaded.details += std::string{error.what()} + '\n';
    if (isForeign()) {
      loaded.warning = "The save is from a newer version or another campaign. It is kept.";
      return loaded;
    }
  }
  if (loaded.details.empty()) {
    // A missing save was deleted in order to start again, unless a kill cut its restoring short.
    if (std::error_code unused;
        loaded.game || !std::filesystem::exists(backupPath(), unused) || !wasSetAside(file_)) {
      return loaded;
    }
    loaded.details = file_.string() + ": is missing, and an unreadable one was set aside\n";
  }
  try {
    loaded.game = readOrSetAside(backupPath(), loaded.details);
    if (loaded.game) {
      writeFile(file_, toJson(*loaded.game) + '\n');
    }
  } catch (const DataError& error) {
    loaded.details += std::string{error.what()} + '\n';
  }
  loaded.warning = loaded.game ? "The save was damaged, so its backup was loaded."
                               : "The save was damaged, and there is no backup.";
  return loaded;
}

std::string SaveFile::store(const SavedGame& game) const {
  if (file_.empty()) {
    throw DataError{Place::wholeFile("save.json"),
                    "cannot be written: neither XDG_DATA_HOME nor HOME is set"};
  }
  std::string details;
  const std::optional<SavedGame> last = readOrSetAside(file_, details);
  if (last && *last != game) {
    std::string unused;
    readOrSetAside(backupPath(), unused);
    writeFile(backupPath(), toJson(*last) + '\n');
  }
  writeUserFile(file_, toJson(game) + '\n');
  return details;
}

}  // namespace anabasis
