#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/Value.hpp"

namespace anabasis {

/// Finds content by its relative path in a stack of folders. An earlier folder hides a later one.
class ContentFiles {
 public:
  explicit ContentFiles(std::vector<std::filesystem::path> roots) : roots_(std::move(roots)) {}

  /// The content beside the running program (assets, baked files and levels/), under the files
  /// of `overlay` if one is given.
  static ContentFiles shipped(const std::filesystem::path& overlay = {});
  /// Like shipped(), under several content folders. A later one hides an earlier one.
  static ContentFiles withMods(const std::vector<std::filesystem::path>& mods);

  /// The content folders that lie over the game's own, as withMods() was given them.
  const std::vector<std::filesystem::path>& mods() const { return mods_; }
  /// Every folder that is searched, in the order of the search.
  const std::vector<std::filesystem::path>& roots() const { return roots_; }

  /// Makes read() parse `text` in place of this file, so that an edit can be tried before it is
  /// saved.
  void draft(const std::filesystem::path& relative, std::string text);
  /// Makes `file`, wherever it lies, stand at `relative` above every folder.
  void substitute(const std::filesystem::path& relative, std::filesystem::path file);

  std::optional<std::filesystem::path> find(const std::filesystem::path& relative) const;
  /// Like find(), but a missing file is a DataError.
  std::filesystem::path locate(const std::filesystem::path& relative) const;
  Value read(const std::filesystem::path& relative) const;

  /// The sorted names, without `extension`, of the files directly in `folder` of any root.
  std::vector<std::string> namesIn(const std::filesystem::path& folder,
                                   std::string_view extension = ".json") const;
  /// The sorted paths, from `folder`, of the files at any depth below it in any root.
  std::vector<std::string> pathsBelow(const std::filesystem::path& folder) const;

 private:
  std::vector<std::filesystem::path> roots_;
  std::vector<std::filesystem::path> mods_;
  std::map<std::filesystem::path, std::string> drafts_;
  std::map<std::filesystem::path, std::filesystem::path> substitutes_;
};

}  // namespace anabasis
