#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "world/save/SavedGame.hpp"

namespace anabasis {

/// The campaign's save and its backup, which is the previous save. Neither is ever half written,
/// and a file that cannot be read is never written over.
class SaveFile {
 public:
  struct Loaded {
    std::optional<SavedGame> game;
    /// A sentence for the player, or empty if all was well.
    std::string warning;
    /// With a warning: the file, place and cause, and where the file is now.
    std::string details;
  };

  /// `levels` are the campaign's. With an empty path there is no save, and storing one fails.
  SaveFile(const std::filesystem::path& file, std::vector<std::string> levels);

  /// save.json in the user's data folder.
  static std::filesystem::path usualFile();

  /// A damaged save is set aside, and the backup loads, also if a kill came between the two. One
  /// from a newer version or another campaign is left where it is.
  Loaded load() const;
  /// A failure is a DataError, and leaves the last save whole. If it had to set aside a save that
  /// it could not read, it returns why, and where that is now.
  std::string store(const SavedGame& game) const;

  const std::filesystem::path& path() const { return file_; }
  std::filesystem::path backupPath() const;

 private:
  /// Nothing if there is no such file. Anything else that is wrong is a DataError.
  std::optional<SavedGame> read(const std::filesystem::path& path) const;
  /// Whether the save is from a newer version or another campaign.
  bool isForeign() const;
  /// Like read(), but renames an unreadable file with setAside() and adds the cause to `details`.
  std::optional<SavedGame> readOrSetAside(const std::filesystem::path& path,
                                          std::string& details) const;

  std::filesystem::path file_;
  std::vector<std::string> levels_;
};

}  // namespace anabasis
