#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/workbench/JsonText.hpp"
#include "world/workbench/LoadedContent.hpp"

namespace anabasis {

/// The game's content under a folder of the user's, and under edits that are not saved yet.
/// Whatever fails is a DataError.
class ContentEditor {
 public:
  /// A new value for one key. It is laid over the rest of the file when that is read or saved.
  struct Edit {
    /// Relative to the content.
    std::filesystem::path file;
    JsonText::Keys keys;
    std::string json;
    /// What stood there when the edit was made. edit() fills it in.
    std::optional<std::string> replaces = std::nullopt;
  };

  /// Where edits go when no folder is named. Empty if the environment names no home.
  static std::filesystem::path usualFolder();

  /// `folder` is made by the first save. `level` is a name or a file, as for Content::loadLevel().
  ContentEditor(std::filesystem::path folder, std::string level);

  /// Reads everything anew.
  std::shared_ptr<const LoadedContent> load() const;
  void edit(Edit edit);
  /// Drops each edit whose value has since been changed in the file: the later word counts.
  void forgetOverruledEdits();
  void discardEdits() { edits_.clear(); }
  /// Writes each edited file to the folder, and returns where. A level that was given as a file
  /// is changed where it lies.
  std::vector<std::filesystem::path> save();
  /// Copies a file of the game's to the folder, for a text editor, unless it is there already.
  std::filesystem::path copyToFolder(const std::filesystem::path& file) const;
  /// Starts creatures/`kind`.json in the folder, as an heir of `parent`.
  std::filesystem::path createHeir(const std::string& kind, const Definition& parent) const;

  /// With its edits.
  JsonText textOf(const std::filesystem::path& file) const;
  /// Where on the disk the file that counts is.
  std::filesystem::path sourceOf(const std::filesystem::path& file) const;
  /// Whether the file that counts is one that save() would write to.
  bool isTheUsers(const std::filesystem::path& file) const;
  /// Every file that load() may read.
  std::vector<std::filesystem::path> sources() const;

  void setLevel(std::string level);
  /// What an Edit calls the level's file.
  std::filesystem::path levelFile() const;
  const std::filesystem::path& folder() const { return folder_; }
  const std::vector<Edit>& edits() const { return edits_; }

 private:
  ContentFiles files() const;
  JsonText savedTextOf(const std::filesystem::path& file) const;
  bool levelIsLoose() const;
  std::filesystem::path targetOf(const std::filesystem::path& file) const;

  std::filesystem::path folder_;
  std::string level_;
  std::vector<Edit> edits_;
};

}  // namespace anabasis
