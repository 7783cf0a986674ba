#include "platform/system/Files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <unistd.h>

namespace anabasis {

std::error_code writeBytes(const std::filesystem::path& path, std::string_view bytes, Flush flush) {
  std::FILE* stream = std::fopen(path.c_str(), "wb");
  if (stream == nullptr) {
    return {errno, std::generic_category()};
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                       std::fflush(stream) == 0 &&
                       (flush != Flush::ToDisk || fsync(fileno(stream)) == 0);
  const int cause = written ? 0 : errno;
  const bool closed = std::fclose(stream) == 0;
  return {written && !closed ? errno : cause, std::generic_category()};
}

bool isOpenInThisProcess(const std::filesystem::path& path) {
  std::error_code unused;
  const std::filesystem::directory_iterator descriptors{"/proc/self/fd", unused};
  return std::any_of(begin(descriptors), end(descriptors), [&](const auto& descriptor) {
    return std::filesystem::equivalent(descriptor.path(), path, unused);
  });
}

}  // namespace anabasis
