#include "world/workbench/LinkedFiles.hpp"

#include "content/LevelFiles.hpp"

namespace anabasis {

const std::vector<std::filesystem::path>& LinkedFiles::of(const std::filesystem::path& level) {
  if (files_.empty() || files_.front() != level || !watch_.changesAmong(files_).empty()) {
    files_ = filesLinkedFrom(level);
    files_.insert(files_.begin(), level);
    watch_.changesAmong(files_);
  }
  return files_;
}

}  // namespace anabasis
