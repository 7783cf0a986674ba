#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace anabasis {

/// A file in a content folder that looks like content, but is not read as its author would expect.
struct IgnoredFile {
  /// "file: cause", with the remedy.
  std::string message;
  /// Its name or its folder's is a slip. Otherwise it may have been put aside on purpose.
  bool isMisnamed = false;
};

/// In the order of their paths. Hidden files, notes, and backups that lie beside their originals
/// are left out. An empty path has none.
std::vector<IgnoredFile> ignoredFilesIn(const std::filesystem::path& contentFolder);
/// Those of each folder in turn.
std::vector<IgnoredFile> ignoredFilesInEach(const std::vector<std::filesystem::path>& folders);

}  // namespace anabasis
