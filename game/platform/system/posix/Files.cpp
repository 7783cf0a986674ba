#include "platform/system/Files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/system/detail/Streams.hpp"

namespace anabasis {
namespace {

/// A failure is not reported: the change has been made, and some file systems cannot sync a folder.
void syncFolderOf(const std::filesystem::path& path) {
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
      descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
  }
}

}  // namespace

std::FILE* openForWriting(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "wb");
}

bool flushToDisk(std::FILE* stream) {
  return fsync(fileno(stream)) == 0;
}

std::error_code renameAndSync(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  if (!error) {
    syncFolderOf(to);
  }
  return error;
}

std::error_code createPrivateFolders(const std::filesystem::path& folder) {
  std::filesystem::path reached;
  for (const std::filesystem::path& part : folder) {
    reached /= part;
    if (::mkdir(reached.c_str(), S_IRWXU) == 0) {
      syncFolderOf(reached);
    } else if (errno != EEXIST) {
      return {errno, std::generic_category()};
    }
  }
  return {};
}

bool existsAsSpelt(const std::filesystem::path& folder, const std::filesystem::path& relative) {
  std::error_code missing;
  return std::filesystem::exists(folder / relative, missing);
}

bool isOpenInThisProcess(const std::filesystem::path& path) {
  std::error_code unused;
  const std::filesystem::directory_iterator descriptors{"/dev/fd", unused};
  return std::any_of(begin(descriptors), end(descriptors), [&](const auto& descriptor) {
    return std::filesystem::equivalent(descriptor.path(), path, unused);
  });
}

}  // namespace anabasis
