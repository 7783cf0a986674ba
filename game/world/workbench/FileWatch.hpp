#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace anabasis {

/// Notices files that were saved, added or removed. It compares times and sizes, which works on
/// any file system and with editors that save by renaming.
class FileWatch {
 public:
  /// Which of `files` differ from the last call's, and which of those are gone.
  std::vector<std::filesystem::path> changesAmong(const std::vector<std::filesystem::path>& files);

 private:
  struct FileVersion {
    std::filesystem::file_time_type written;
    std::uintmax_t bytes = 0;

    bool operator==(const FileVersion&) const = default;
  };

  std::map<std::filesystem::path, FileVersion> versions_;
};

}  // namespace anabasis
