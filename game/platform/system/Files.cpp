#include "platform/system/Files.hpp"

#include <cerrno>

#include "platform/system/detail/Streams.hpp"

namespace anabasis {

std::error_code writeBytes(const std::filesystem::path& path, std::string_view bytes, Flush flush) {
  std::FILE* stream = openForWriting(path);
  if (stream == nullptr) {
    return {errno, std::generic_category()};
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                       std::fflush(stream) == 0 && (flush != Flush::ToDisk || flushToDisk(stream));
  const int cause = written ? 0 : errno;
  const bool closed = std::fclose(stream) == 0;
  return {written && !closed ? errno : cause, std::generic_category()};
}

}  // namespace anabasis
