#pragma once

#include <filesystem>
#include <string>

namespace anabasis {

/// A new folder that is deleted with this object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  /// Makes the folders on the way, and returns the file's whole path.
  std::string write(const std::filesystem::path& relative, const std::string& bytes) const;

 private:
  std::filesystem::path path_;
};

std::string readWholeFile(const std::filesystem::path& path);

}  // namespace anabasis
