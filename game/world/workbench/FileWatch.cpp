#include "world/workbench/FileWatch.hpp"

#include <utility>

namespace anabasis {

namespace fs = std::filesystem;

std::vector<fs::path> FileWatch::changesAmong(const std::vector<fs::path>& files) {
  std::map<fs::path, FileVersion> before = std::exchange(versions_, {});
  std::vector<fs::path> changes;
  for (const fs::path& file : files) {
    std::error_code missing;
    const FileVersion version{fs::last_write_time(file, missing), fs::file_size(file, missing)};
    const auto old = before.extract(file);
    if (versions_.emplace(file, version).second && (old.empty() || old.mapped() != version)) {
      changes.push_back(file);
    }
  }
  for (const auto& gone : before) {
    changes.push_back(gone.first);
  }
  return changes;
}

}  // namespace anabasis
