#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/workbench/JsonText.hpp"
#include "world/workbench/LinkedFiles.hpp"
#include "world/workbench/LoadedContent.hpp"

namespace anabasis {

/// The shipped content, overridden by the user's folder and then by unsaved edits.
/// Whatever fails is a DataError.
class ContentEditor {
 public:
  /// A new value for one key. It is laid over the rest of the file when that is read or saved.
  struct Edit {
    /// Relative to the content.
    std::filesystem::path file;
    JsonText::Keys keys;
    std::string json;
    /// The value that the key had when the edit was made. edit() fills it in.
    std::optional<std::string> replaces = std::nullopt;
  };

  /// Where edits go when no folder is named. Empty if the environment names no home.
  static std::filesystem::path usualFolder();

  /// `folder` is made by the first save. `level` is a name or a file, as for Content::loadLevel().
  ContentEditor(std::filesystem::path folder, std::string level);
  /// With content folders `beneath` the user's, which are read but never written.
  ContentEditor(std::filesystem::path folder, std::string level,
                std::vector<std::filesystem::path> beneath);

  /// Reads everything anew.
  std::shared_ptr<const LoadedContent> load(Vocabulary vocabulary = Vocabulary::standard()) const;
  /// An edit of a Tiled map is refused.
  void edit(Edit edit);
  /// Drops each edit whose value has been changed in the file since the edit was made.
  void forgetOverruledEdits();
  void discardEdits() { edits_.clear(); }
  /// Writes each edited file to the folder, and returns where. A level that was given as a file
  /// is changed where it lies.
  std::vector<std::filesystem::path> save();
  /// Copies a file of the game's to the folder, for a text editor, unless it is there already.
  std::filesystem::path copyToFolder(const std::filesystem::path& file) const;
  /// Starts creatures/`kind`.json in the folder, inheriting from `parent`.
  std::filesystem::path createDerivedKind(const std::string& kind, const Definition& parent) const;

  /// A file's text, with the unsaved edits applied. That of a Tiled map is the level's JSON.
  JsonText textOf(const std::filesystem::path& file) const;
  /// The path that `file` is read from: the user's copy, or else the shipped one.
  std::filesystem::path sourceOf(const std::filesystem::path& file) const;
  /// Whether `file` is read from where save() would write it.
  bool isUserFile(const std::filesystem::path& file) const;
  /// Every file that load() may read.
  std::vector<std::filesystem::path> sources() const;

  void setLevel(std::string level);
  /// What an Edit calls the level's file.
  std::filesystem::path levelFile() const;
  const std::filesystem::path& folder() const { return folder_; }
  const std::vector<Edit>& edits() const { return edits_; }

  [[deprecated("use isUserFile")]] bool isTheUsers(const std::filesystem::path& file) const {
    return isUserFile(file);
  }
  [[deprecated("use createDerivedKind")]] std::filesystem::path createHeir(
      const std::string& kind, const Definition& parent) const {
    return createDerivedKind(kind, parent);
  }

 private:
  ContentFiles files() const;
  JsonText savedTextOf(const std::filesystem::path& file) const;
  bool levelIsAFile() const;
  bool isTiledMap(const std::filesystem::path& file) const;
  std::filesystem::path targetOf(const std::filesystem::path& file) const;

  std::filesystem::path folder_;
  std::string level_;
  std::vector<std::filesystem::path> beneath_;
  std::vector<Edit> edits_;
  mutable LinkedFiles linked_;
};

}  // namespace anabasis
